#include "keep/saves.h"

#include "spool/session_state.h"

uint32_t trace_session_save(struct trace_session *session, uint64_t since_ns, bool automatic)
{
    struct saves *saves = &session->saves;
    pthread_mutex_lock(&saves->mutex);
    saves->request.last_ns = trace_monotonic_ns();
    if (!saves->request.first_ns) {
        saves->request.first_ns = saves->request.last_ns;
        saves->request.since_ns = since_ns;
    }
    saves->request.by_hand |= !automatic;
    uint32_t count = saves->begun + 1;
    pthread_mutex_unlock(&saves->mutex);
    return count;
}

uint32_t trace_session_saves(struct trace_session *session, struct trace_save *latest)
{
    struct saves *saves = &session->saves;
    if (!latest)
        return saves->ended;
    pthread_mutex_lock(&saves->mutex);
    *latest = saves->latest;
    uint32_t count = saves->ended;
    pthread_mutex_unlock(&saves->mutex);
    return count;
}

struct save_request saves_peek(struct saves *saves)
{
    pthread_mutex_lock(&saves->mutex);
    struct save_request request = saves->request;
    pthread_mutex_unlock(&saves->mutex);
    return request;
}

bool saves_begin(struct saves *saves, uint64_t until_ns, struct save_request *request)
{
    pthread_mutex_lock(&saves->mutex);
    *request = saves->request;
    bool begins = request->first_ns && request->last_ns <= until_ns;
    if (begins) {
        saves->request = (struct save_request){0};
        saves->begun++;
    }
    pthread_mutex_unlock(&saves->mutex);
    return begins;
}

void saves_end(struct saves *saves, const struct trace_save *outcome)
{
    pthread_mutex_lock(&saves->mutex);
    saves->latest = *outcome;
    saves->ended++;
    pthread_mutex_unlock(&saves->mutex);
}
