#include "trim/excerpt.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "decode/decoder.h"
#include "gl/snapshot.h"
#include "play/workers.h"
#include "schema/packed.h"
#include "state/handles.h"
#include "state/ledgers.h"
#include "trace/copy.h"
#include "trim/vertex_ranges.h"

#define NO_ID (-1)

struct excerpt {
    struct replay_watcher watcher;
    struct trace_excerpt copy;
    struct trace_schema *schema;
    struct map ids; /* of int, by the source's signature id */
    /* The call in progress, from a second reader that keeps step. */
    const struct trace_call *call;
    bool is_chosen, is_written;
    uint32_t stretches;
    bool has_latecomer; /* a context was between glBegin and glEnd when this stretch began */
    bool inherits;      /* calls came before this stretch */
    bool has_drawn;     /* in this stretch */
    struct map surfaces_met, losses_told;
    /* The event that a snapshot is writing. */
    enum gl_id event;
    uint32_t words[64 + TRACE_POINTER_WORDS];
};

static struct excerpt *excerpt_of(const struct replay *replay)
{
    return (struct excerpt *)replay->watcher;
}

static uint32_t *begin_event(void *replay, enum gl_id id)
{
    excerpt_of(replay)->event = id;
    return excerpt_of(replay)->words;
}

static uint32_t *put_data(void *replay, uint32_t *cursor, const void *bytes, size_t size)
{
    return trace_writer_put_data(excerpt_of(replay)->copy.writer, cursor, bytes, size);
}

static void commit_event(void *data, uint32_t *cursor)
{
    struct excerpt *excerpt = excerpt_of(data);
    trace_writer_record(excerpt->copy.writer,
                        &(struct trace_record){.signature = excerpt->event,
                                               .flags = TRACE_RECORD_EVENT,
                                               .thread = excerpt->call->thread,
                                               .words = excerpt->words,
                                               .word_count = (uint32_t)(cursor - excerpt->words)});
}

static void note_loss(void *replay, const char *what)
{
    struct excerpt *excerpt = excerpt_of(replay);
    if (!map_find(&excerpt->losses_told, (uintptr_t)what) &&
        map_add(&excerpt->losses_told, (uintptr_t)what))
        trace_writer_note(excerpt->copy.writer, TRACE_NOTE_NOT_CAPTURED, what);
}

/* Its id in this build's schema, which the new trace has. */
static int id_of(struct excerpt *excerpt, const struct trace_signature *signature)
{
    int *known = map_find(&excerpt->ids, signature->id);
    if (known)
        return *known;
    enum replay_flaw flaw;
    replay_signature_match(signature, &flaw);
    const struct trace_signature *own = trace_schema_find(excerpt->schema, signature->name);
    int id = own && flaw != FLAW_SHAPE ? own->id : NO_ID;
    if ((known = map_add(&excerpt->ids, signature->id)))
        *known = id;
    return id;
}

static void finish_work(void *unused)
{
    (void)unused;
    GL_REAL(glFinish)();
}

static bool source_has_snapshot_here(const struct excerpt *excerpt)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(excerpt->copy.reader, &count);
    for (size_t i = 0; i < count; i++)
        if (notes[i].call == excerpt->call->no && !strcmp(notes[i].key, TRACE_NOTE_SNAPSHOT))
            return true;
    return false;
}

/* The context that writes a share group must see what the others have drawn. */
static void begin_stretch(struct replay *replay, struct excerpt *excerpt)
{
    excerpt->has_latecomer = excerpt->has_drawn = false;
    for (uint32_t i = 0; i < replay->threads.count; i++) {
        struct replay_thread *thread = handle_at(&replay->threads, i);
        if (thread->bound && thread->context->client.in_primitive)
            excerpt->has_latecomer = true;
        else if (thread->bound)
            replay_workers_call(replay->workers, thread->worker, finish_work, NULL);
    }
    excerpt->watcher.stretch = ++excerpt->stretches;
    map_free(&excerpt->surfaces_met);
    trace_excerpt_reach(&excerpt->copy, excerpt->call);
    char frame[24];
    snprintf(frame, sizeof frame, "%" PRIu64, excerpt->call->frame);
    excerpt->inherits = excerpt->call->no != 0;
    if (excerpt->inherits && !source_has_snapshot_here(excerpt))
        trace_writer_note(excerpt->copy.writer, TRACE_NOTE_SNAPSHOT, frame);
}

/* False if it must wait. */
static bool take_snapshot(struct replay *replay, struct excerpt *excerpt)
{
    struct gl_snapshot_request request = {.stretch = excerpt->watcher.stretch,
                                          .was_current = excerpt->has_latecomer};
    struct gl_ledger *ledger = replay_ledger(replay);
    if (!ledger)
        return !gl_snapshot_is_due(replay->context->ledger, request.stretch);
    const struct replay_surface *surface = replay->thread->draw;
    if (surface && surface == replay->thread->read && excerpt->inherits &&
        !map_find(&excerpt->surfaces_met, (uintptr_t)surface)) {
        request.surface_width = surface->width;
        request.surface_height = surface->height;
    }
    bool is_due = gl_snapshot_is_due(ledger, request.stretch);
    if ((is_due || request.surface_width) && !gl_snapshot_take(ledger, request))
        return !is_due;
    if (request.surface_width)
        map_obtain(&excerpt->surfaces_met, (uintptr_t)surface);
    return true;
}

/* The source's own snapshot belongs to what the first chosen call inherits. */
static bool is_chosen(const struct replay *replay, const struct excerpt *excerpt, int id)
{
    const struct trace_call *call = excerpt->call;
    const struct gl_ledger *ledger = replay->context ? replay->context->ledger : NULL;
    bool sets_up =
        call->flags & TRACE_RECORD_EVENT && (id < GL_COMMAND_COUNT || id == GL_ID_setup ||
                                             gl_ledger_keeps(id) || (ledger && ledger->keeping));
    return cli_ranges_contain(&replay->settings->frames, call->frame) &&
           cli_ranges_contain(&replay->settings->calls, call->no) &&
           (excerpt->watcher.stretch || !sets_up || !call->no);
}

static void write_vertex_range(struct replay *replay, struct vertex_range range)
{
    uint64_t buffer = replay_recorded_name(replay, GL_KIND_BUFFER, range.buffer, 0);
    uint32_t *cursor = trace_put_u32(begin_event(replay, GL_ID_vertex_range), (uint32_t)buffer);
    if (range.buffer)
        commit_event(replay, trace_put_u64(trace_put_u64(cursor, range.offset), range.size));
}

static void before_call(struct replay *replay)
{
    struct excerpt *excerpt = excerpt_of(replay);
    if (!(excerpt->call = trace_reader_next(excerpt->copy.reader))) {
        replay_problem(replay, PROBLEM_FATAL, "the trace could not be read again");
        return;
    }
    int id = id_of(excerpt, excerpt->call->signature);
    excerpt->is_written = id == NO_ID;
    excerpt->is_chosen = id != NO_ID && is_chosen(replay, excerpt, id);
    if (id != NO_ID && !excerpt->is_chosen)
        excerpt->watcher.stretch = 0;
    else if (excerpt->is_chosen && !excerpt->watcher.stretch)
        begin_stretch(replay, excerpt);
    struct gl_ledger *ledger = replay->context ? replay->context->ledger : NULL;
    bool needs_no_state = excerpt->is_chosen && gl_ledger_keeps(id) && !replay_commands[id].invoke;
    bool is_ready = !ledger || !excerpt->is_chosen || needs_no_state;
    excerpt->is_chosen &= is_ready || take_snapshot(replay, excerpt);
    if (!excerpt->watcher.stretch && replay_ledger(replay))
        gl_snapshot_leave(ledger);
    if (ledger)
        ledger->recorded = excerpt->is_chosen;
    if (excerpt->is_chosen && excerpt->inherits && !(excerpt->call->flags & TRACE_RECORD_EVENT))
        vertex_ranges_visit(replay, false, write_vertex_range);
}

/*
 * Mesa's software drivers take a window's size at the first draw after a swap, and a snapshot
 * draws. Where the original took a new size, more set-up has the trim's replay take it too.
 */
static void follow_resizing(struct replay *replay, struct excerpt *excerpt, enum gl_id id)
{
    enum trace_class kind = excerpt->call->signature->call_class;
    excerpt->has_drawn |= kind == TRACE_CLASS_DRAW || kind == TRACE_CLASS_CLEAR ||
                          kind == TRACE_CLASS_BLIT || kind == TRACE_CLASS_SWAP;
    if (id != GL_ID_drawable || excerpt->has_drawn || !excerpt->inherits)
        return;
    uint32_t *cursor = trace_put_u32(begin_event(replay, GL_ID_setup), GL_NONE);
    commit_event(replay, trace_put_u32(trace_put_u64(cursor, 0), false));
}

static void write_call(struct replay *replay)
{
    struct excerpt *excerpt = excerpt_of(replay);
    if (!excerpt->call || excerpt->is_written)
        return;
    excerpt->is_written = true;
    enum gl_id id = (enum gl_id)id_of(excerpt, excerpt->call->signature);
    const struct gl_ledger *ledger = replay->context ? replay->context->ledger : NULL;
    if (excerpt->is_chosen)
        trace_excerpt_reach(&excerpt->copy, excerpt->call);
    else if (!gl_ledger_keeps(id) && !(ledger && ledger->keeping))
        return;
    if (!trace_excerpt_add(&excerpt->copy, excerpt->call, NULL, id, !excerpt->is_chosen))
        replay_problem(replay, PROBLEM_FATAL, "the trace could not be read again");
    else if (excerpt->is_chosen)
        follow_resizing(replay, excerpt, id);
}

static void release(struct excerpt *excerpt)
{
    if (excerpt->copy.reader)
        trace_reader_close(excerpt->copy.reader);
    trace_schema_destroy(excerpt->schema);
    map_free(&excerpt->ids);
    map_free(&excerpt->surfaces_met);
    map_free(&excerpt->losses_told);
    free(excerpt);
}

bool replay_excerpt_start(struct replay *replay, struct trace_error *error)
{
    struct excerpt *excerpt = malloc(sizeof *excerpt);
    if (!excerpt)
        return trace_fail(error, "out of memory");
    *excerpt = (struct excerpt){.watcher = {.before = before_call,
                                            .made = write_call,
                                            .after = write_call,
                                            .host = {.begin = begin_event,
                                                     .put_data = put_data,
                                                     .commit = commit_event,
                                                     .lose = note_loss}},
                                .schema = trace_schema_unpack(&schema_packed, error),
                                .ids = MAP_OF(int, UINT16_MAX + 1),
                                .surfaces_met = MAP_OF(char, 1U << 24),
                                .losses_told = MAP_OF(char, GL_LOSS_COUNT)};
    struct trace_reader *reader = excerpt->copy.reader =
        excerpt->schema ? trace_reader_open(replay->settings->path, error) : NULL;
    if (!reader || !trace_excerpt_open(&excerpt->copy, reader, excerpt->schema,
                                       replay->settings->excerpt, error)) {
        release(excerpt);
        return false;
    }
    replay->watcher = &excerpt->watcher;
    return true;
}

bool replay_excerpt_finish(struct replay *replay, struct trace_error *error)
{
    struct excerpt *excerpt = excerpt_of(replay);
    bool closed = trace_excerpt_close(&excerpt->copy, error);
    release(excerpt);
    replay->watcher = NULL;
    return closed;
}
