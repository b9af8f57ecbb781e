#include "keep/saves.h"

#include "spool/session_state.h"

uint32_t trace_session_save(struct trace_session *session, uint64_t since_ns, bool automatic)
{
    struct saves *saves = &session->saves;
    pthread_mutex_lock(&saves->mutex);
    saves->wish.last_ns = trace_monotonic_ns();
    if (!saves->wish.first_ns) {
        saves->wish.first_ns = saves->wish.last_ns;
        saves->wish.since_ns = since_ns;
    }
    saves->wish.by_hand |= !automatic;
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

struct save_wish saves_peek(struct saves *saves)
{
    pthread_mutex_lock(&saves->mutex);
    struct save_wish wish = saves->wish;
    pthread_mutex_unlock(&saves->mutex);
    return wish;
}

bool saves_begin(struct saves *saves, uint64_t until_ns, struct save_wish *wish)
{
    pthread_mutex_lock(&saves->mutex);
    *wish = saves->wish;
    bool begins = wish->first_ns && wish->last_ns <= until_ns;
    if (begins) {
        saves->wish = (struct save_wish){0};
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
