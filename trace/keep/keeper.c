#include "keep/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "encode/files.h"
#include "keep/save_files.h"
#include "trace/thread.h"

#define MS 1000000LL
#define MOST_BETWEEN_CUTS_NS (1000 * MS)
#define LEAST_TO_DROP_NS (500 * MS)
#define MOST_LAG_NS (2000 * MS)
/* A save has this much of what follows, and waits this much more for the end of a frame. */
#define SEQUEL_NS (300 * MS)
#define PATIENCE_NS (200 * MS)
/* Where slow frames keep coming, one save covers them for this long. */
#define LONGEST_SEQUEL_NS (2000 * MS)

static const char *const next_suffixes[FILE_COUNT] = {".next", TIME_SUFFIX ".next"};
static const char *const suffixes[FILE_COUNT] = {"", TIME_SUFFIX};

struct keeper {
    struct drain *drain;
    struct trace_session *session;
    struct bytes schema_chunk;
    struct bytes cuts;     /* the first is where the files start */
    uint64_t forgotten_at; /* the store's size then */
    uint64_t polled_frame; /* the latest, and when it was first seen */
    int64_t polled_frame_ns;
    bool is_drained; /* up to the latest poll */
    /* One excerpt at a time. */
    bool is_busy;
    pthread_t worker;
    _Atomic bool worker_is_done;
    struct excerpt excerpt;
    int64_t excerpt_end_ns;
    int failure;
    struct trace_save outcome;
    struct save_files save_files;
};

static struct cut *cuts_of(const struct keeper *keeper, size_t *count)
{
    *count = keeper->cuts.size / sizeof(struct cut);
    return (struct cut *)keeper->cuts.data;
}

static int64_t now_of(const struct keeper *keeper)
{
    return (int64_t)(keeper->drain->scale.latest.ns - keeper->drain->scale.origin.ns);
}

static int64_t time_since_cut(const struct keeper *keeper, int64_t time_ns)
{
    size_t count;
    const struct cut *cuts = cuts_of(keeper, &count);
    return time_ns - cuts[count - 1].totals.duration_ns;
}

static int64_t time_between_cuts(const struct keeper *keeper)
{
    int64_t quarter_ns = keeper->session->options.keep.keep_ns / 4;
    return quarter_ns < MOST_BETWEEN_CUTS_NS ? quarter_ns : MOST_BETWEEN_CUTS_NS;
}

static void forget_bulk(struct keeper *keeper, uint64_t address)
{
    struct encoder *encoder = keeper->drain->encoder;
    if (address == keeper->forgotten_at)
        return;
    store_release(&encoder->store);
    store_init(&encoder->store, &encoder->output, address);
    keeper->forgotten_at = encoder->state.store_size = address;
}

/* A cut lies between two frames, unless the program has stopped showing any. */
static void cut_if_due(struct keeper *keeper)
{
    const struct encoder_state *state = &keeper->drain->encoder->state;
    int64_t since_ns = time_since_cut(keeper, state->totals.duration_ns);
    bool at_swap = keeper->drain->encoder->flushed_at_swap;
    if (since_ns < (at_swap ? time_between_cuts(keeper) : keeper->session->options.keep.keep_ns) ||
        (!at_swap && now_of(keeper) - keeper->polled_frame_ns < 2 * MOST_BETWEEN_CUTS_NS))
        return;
    for (unsigned lane = 0; lane < ENCODER_LANES; lane++)
        if (state->bulk_prefix[lane].size)
            return;
    forget_bulk(keeper, state->store_size);
    struct cut cut = {{state->file_size[FILE_TRACE], state->file_size[FILE_TIME]},
                      state->tally.next_call,
                      state->tally.frame,
                      state->tally.threads,
                      state->totals};
    bytes_append(&keeper->cuts, &cut, sizeof cut);
}

/* The last cut that leaves all that is to be kept before that time. */
static const struct cut *find_cut(const struct keeper *keeper, int64_t time_ns)
{
    size_t count;
    const struct cut *cuts = cuts_of(keeper, &count);
    int64_t latest_ns = keeper->drain->encoder->state.totals.duration_ns;
    int64_t from_ns =
        (time_ns < latest_ns ? time_ns : latest_ns) - keeper->session->options.keep.keep_ns;
    while (count > 1 && cuts[count - 1].totals.duration_ns > from_ns)
        count--;
    return &cuts[count - 1];
}

static int create_next(const char *path, const char *suffix)
{
    char name[PATH_MAX + 16];
    snprintf(name, sizeof name, "%s%s", path, suffix);
    unlink(name);
    return open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

static void *work(void *argument)
{
    struct keeper *keeper = argument;
    struct excerpt *excerpt = &keeper->excerpt;
    trace_thread_declare_own();
    if (excerpt->is_final) {
        save_files_write(&keeper->save_files, keeper->session->options.keep.max_saves, excerpt,
                         &keeper->outcome);
        saves_end(&keeper->session->saves, &keeper->outcome);
    } else {
        keeper->failure = 0;
        for (int file = 0; file < FILE_COUNT; file++)
            if ((excerpt->target[file] = create_next(excerpt->path, next_suffixes[file])) < 0)
                keeper->failure = errno;
        keeper->failure = keeper->failure ? keeper->failure : excerpt_write(excerpt);
    }
    keeper->worker_is_done = true;
    return NULL;
}

/* The trace, or its folder, may be moved while it is written. */
static void find_trace(struct excerpt *excerpt)
{
    char link[64], path[sizeof excerpt->path] = "";
    snprintf(link, sizeof link, "/proc/thread-self/fd/%d", excerpt->source[FILE_TRACE]);
    if (readlink(link, path, sizeof path - 1) > 0)
        memcpy(excerpt->path, path, sizeof path);
}

static void begin_excerpt(struct keeper *keeper, const struct cut *from, bool is_save)
{
    struct encoder *encoder = keeper->drain->encoder;
    struct excerpt *excerpt = &keeper->excerpt;
    excerpt->from = *from;
    excerpt->is_final = is_save;
    memcpy(excerpt->uuid, excerpt->source_uuid, sizeof excerpt->uuid);
    memcpy(excerpt->source, encoder->output.descriptor, sizeof excerpt->source);
    memcpy(excerpt->end, encoder->state.file_size, sizeof excerpt->end);
    find_trace(excerpt);
    keeper->excerpt_end_ns = encoder->state.totals.duration_ns;
    keeper->worker_is_done = false;
    int failure = trace_thread_create(&keeper->worker, work, keeper);
    keeper->is_busy = !failure;
    encoder->output.error = encoder->output.error ? encoder->output.error : failure;
}

static int rename_into_place(const struct excerpt *excerpt)
{
    flock(excerpt->target[FILE_TRACE], LOCK_EX);
    for (int file = FILE_COUNT; file--;) {
        char from[PATH_MAX + 16], to[sizeof from];
        snprintf(from, sizeof from, "%s%s", excerpt->path, next_suffixes[file]);
        snprintf(to, sizeof to, "%s%s", excerpt->path, suffixes[file]);
        if (rename(from, to) != 0)
            return errno;
    }
    return 0;
}

static void drop_excerpt(const struct excerpt *excerpt)
{
    for (int file = 0; file < FILE_COUNT; file++)
        files_remove_beside(excerpt->path, next_suffixes[file]);
    files_close(excerpt->target);
}

static void move_cuts(struct keeper *keeper)
{
    const struct excerpt *excerpt = &keeper->excerpt;
    size_t count, kept = 0;
    struct cut *cuts = cuts_of(keeper, &count);
    for (size_t i = 0; i < count; i++) {
        if (cuts[i].file_size[FILE_TIME] < excerpt->from.file_size[FILE_TIME])
            continue;
        for (int file = 0; file < FILE_COUNT; file++)
            cuts[i].file_size[file] += excerpt->size[file] - excerpt->end[file];
        cuts[kept++] = cuts[i];
    }
    keeper->cuts.size = kept * sizeof *cuts;
}

/* The excerpt becomes the files that are written. A failure ends the recording, or they would grow.
 */
static void change_files(struct keeper *keeper)
{
    struct encoder *encoder = keeper->drain->encoder;
    struct excerpt *excerpt = &keeper->excerpt;
    int failure = encoder->output.error ? encoder->output.error : keeper->failure;
    failure = failure ? failure : excerpt_extend(excerpt, encoder->state.file_size);
    failure = failure ? failure : rename_into_place(excerpt);
    if (failure) {
        drop_excerpt(excerpt);
        encoder->output.error = failure;
        return;
    }
    move_cuts(keeper);
    output_release(&encoder->output);
    output_init(&encoder->output, FORMAT_VERSION, excerpt->target, excerpt->size);
    memcpy(encoder->state.file_size, excerpt->size, sizeof excerpt->size);
    files_close(excerpt->source);
}

static int64_t time_of(const struct keeper *keeper, uint64_t monotonic_ns)
{
    return (int64_t)(monotonic_ns - keeper->drain->scale.origin.ns);
}

static int64_t end_of_save(const struct keeper *keeper, const struct save_request *request)
{
    int64_t end_ns = time_of(keeper, request->last_ns) + SEQUEL_NS;
    int64_t latest_ns = time_of(keeper, request->first_ns) + LONGEST_SEQUEL_NS;
    return end_ns < latest_ns ? end_ns : latest_ns;
}

static void begin_save(struct keeper *keeper, int64_t covered_ns)
{
    struct save_request request;
    if (!saves_begin(&keeper->session->saves, keeper->drain->scale.origin.ns + (uint64_t)covered_ns,
                     &request))
        return;
    keeper->outcome.automatic = !request.by_hand;
    begin_excerpt(keeper, find_cut(keeper, time_of(keeper, request.since_ns)), true);
}

bool keeper_poll(struct keeper *keeper)
{
    struct encoder *encoder = keeper->drain->encoder;
    int64_t now_ns = now_of(keeper);
    if (keeper->polled_frame != encoder->state.tally.frame)
        keeper->polled_frame_ns = now_ns;
    keeper->polled_frame = encoder->state.tally.frame;
    struct save_request request = saves_peek(&keeper->session->saves);
    int64_t overdue_ns =
        request.first_ns && !keeper->is_busy ? now_ns - end_of_save(keeper, &request) : -1;
    encoder->flush_at_swap =
        overdue_ns >= 0 || time_since_cut(keeper, now_ns) >= time_between_cuts(keeper);
    keeper->is_drained = overdue_ns >= PATIENCE_NS;
    return keeper->is_drained || (keeper->is_busy && keeper->worker_is_done);
}

/* If copying is slower than recording, the program must wait, or the files would grow for ever. */
static bool has_fallen_behind(const struct keeper *keeper)
{
    return keeper->drain->encoder->state.totals.duration_ns - keeper->excerpt_end_ns >
           keeper->session->options.keep.keep_ns + MOST_LAG_NS;
}

void keeper_after_flush(struct keeper *keeper)
{
    struct encoder *encoder = keeper->drain->encoder;
    if (keeper->is_busy && (keeper->worker_is_done || has_fallen_behind(keeper))) {
        pthread_join(keeper->worker, NULL);
        keeper->is_busy = false;
        if (!keeper->excerpt.is_final)
            change_files(keeper);
    }
    cut_if_due(keeper);
    int64_t covered_ns = keeper->is_drained ? now_of(keeper) : encoder->state.totals.duration_ns;
    bool may_end_a_save = keeper->is_drained || encoder->flushed_at_swap;
    keeper->is_drained = encoder->flushed_at_swap = false;
    if (keeper->is_busy || encoder->output.error)
        return;

    struct save_request request = saves_peek(&keeper->session->saves);
    if (request.first_ns && may_end_a_save && covered_ns >= end_of_save(keeper, &request))
        begin_save(keeper, covered_ns);
    const struct cut *from =
        find_cut(keeper, request.first_ns ? time_of(keeper, request.since_ns) : INT64_MAX);
    int64_t spare_ns =
        from->totals.duration_ns - ((struct cut *)keeper->cuts.data)->totals.duration_ns;
    if (!keeper->is_busy && spare_ns >= LEAST_TO_DROP_NS &&
        spare_ns >= keeper->session->options.keep.keep_ns / 2)
        begin_excerpt(keeper, from, false);
}

void keeper_start(struct drain *drain, struct trace_session *session)
{
    struct output *output = &drain->encoder->output;
    struct keeper *keeper = calloc(1, sizeof *keeper);
    if (!keeper || output->error) {
        output->error = output->error ? output->error : ENOMEM;
        free(keeper);
        return;
    }
    keeper->drain = drain;
    keeper->session = session;
    keeper->excerpt = (struct excerpt){.schema_chunk = &keeper->schema_chunk,
                                       .carry_over = session->options.keep.carry_over,
                                       .run_id = session->options.run_id};
    memcpy(keeper->excerpt.path, session->path, sizeof session->path);
    memcpy(keeper->excerpt.source_uuid, drain->spool->identity.uuid, sizeof keeper->excerpt.uuid);
    struct cut start = {.file_size = {sizeof(struct file_header), sizeof(struct file_header)}};
    bytes_append(&keeper->cuts, &start, sizeof start);
    forget_bulk(keeper, EXCERPT_FIRST_ADDRESS);

    uint64_t offset = output->size[FILE_TRACE];
    declarations_cover_all(&drain->encoder->declarations, output);
    size_t size = (size_t)(output->size[FILE_TRACE] - offset);
    void *chunk = bytes_extend(&keeper->schema_chunk, size);
    if (!output->error && (keeper->cuts.failed || !chunk ||
                           !container_read(output->descriptor[FILE_TRACE], chunk, size, offset)))
        output->error = ENOMEM;
    drain_checkpoint(drain);
    drain->encoder->declarations.use->whole_until = size;
    drain->keeper = keeper;
}

void keeper_finish(struct keeper *keeper)
{
    struct encoder *encoder = keeper->drain->encoder;
    if (keeper->is_busy) {
        pthread_join(keeper->worker, NULL);
        if (!keeper->excerpt.is_final)
            drop_excerpt(&keeper->excerpt);
    }
    keeper->is_busy = false;
    if (!encoder->output.error)
        begin_save(keeper, INT64_MAX / 2);
    if (keeper->is_busy)
        pthread_join(keeper->worker, NULL);
    bytes_release(&keeper->cuts);
    bytes_release(&keeper->schema_chunk);
    bytes_release(&keeper->save_files.automatic);
    free(keeper);
}

void keeper_remove_copy(const char *path, const uint8_t uuid[16])
{
    for (int file = 0; file < FILE_COUNT; file++) {
        int descriptor = files_open_beside(path, next_suffixes[file], O_RDONLY | O_NOFOLLOW);
        if (descriptor < 0)
            continue;
        struct file_header header;
        ssize_t size = read(descriptor, &header, sizeof header);
        if (!size || (size == sizeof header && !memcmp(header.uuid, uuid, sizeof header.uuid)))
            files_remove_opened(descriptor, path, next_suffixes[file]);
        close(descriptor);
    }
}
