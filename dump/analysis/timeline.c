#include "analysis/timeline.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "analysis/nesting.h"
#include "collections/map.h"
#include "summary/gpu_trust.h"
#include "summary/thread_note.h"

/* A thread whose next swap lies further off than this many frames is in no frame until it nears. */
#define FRAMES_AHEAD 256
#define MAX_TRACKS 65536
#define MAX_COUNTED_SURFACES 8
#define COUNTERS 3
/* A timestamp is asked for before its call is made, so on an idle GPU it may be this early. */
#define STAMP_LEAD_NS 20000
/* Above any thread id of the kernel's. */
#define FIRST_OWN_ID (1U << 24)

struct thread_track {
    struct nesting nesting;
    uint64_t searched_frame; /* plus one: the frame in which it last looked for its next swap */
    uint64_t frame_last_call;
    int64_t frame_end_ns;
    /* The first call with GPU work since the last span ended; until there is one, the latest. */
    int64_t span_sent_ns;
    bool span_has_work;
    uint64_t pass_runs;
};

struct gpu_track {
    struct nesting nesting;
    uint64_t pass_runs;
};

struct counters {
    struct timeline_track tracks[COUNTERS];
};

struct timeline {
    struct trace_reader *reader;
    const struct passes *passes;
    struct timeline_sink *sink;
    struct map thread_notes;
    struct map threads;
    struct map contexts;
    struct map surfaces;
    uint32_t next_id;
    bool gpu_misleads;
    /* The frame rows that have been read, and are not yet passed. */
    struct trace_frame ahead[FRAMES_AHEAD];
    uint64_t rows_passed;
    uint64_t rows_read;
};

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static void read_notes(struct timeline *timeline)
{
    struct timeline_sink *sink = timeline->sink;
    struct timeline_track marks = {0, TRACK_MARKS, "Marks"};
    size_t count;
    const struct trace_note *notes = trace_reader_notes(timeline->reader, &count);
    for (const struct trace_note *note = notes; note < notes + count; note++) {
        if (strcmp(note->key, TRACE_NOTE_MARK) != 0 || note->time_ns < 0)
            continue;
        if (!marks.id) {
            marks.id = timeline->next_id++;
            sink->track(sink, &marks);
        }
        sink->mark(sink, marks.id, note->time_ns, note->value, strlen(note->value));
    }
}

struct timeline *timeline_create(struct trace_reader *reader, const struct passes *passes,
                                 struct timeline_sink *sink)
{
    struct timeline *timeline = calloc(1, sizeof *timeline);
    if (!timeline)
        return NULL;
    timeline->reader = reader;
    timeline->passes = passes;
    timeline->sink = sink;
    timeline->thread_notes = thread_notes_index(reader, MAX_TRACKS);
    timeline->threads = MAP_OF(struct thread_track, MAX_TRACKS);
    timeline->contexts = MAP_OF(struct gpu_track, MAX_TRACKS);
    timeline->surfaces = MAP_OF(struct counters, MAX_COUNTED_SURFACES);
    timeline->next_id = FIRST_OWN_ID;
    char why[GPU_TRUST_ROOM];
    timeline->gpu_misleads = gpu_trust_warning(reader, why, sizeof why);

    const char *pid = trace_reader_note(reader, TRACE_NOTE_PID);
    const char *program = trace_reader_note(reader, TRACE_NOTE_PROGRAM);
    sink->start(sink, pid ? (uint32_t)strtoul(pid, NULL, 10) % FIRST_OWN_ID : 1,
                program ? program : "program");
    read_notes(timeline);
    return timeline;
}

void timeline_add_hitches(struct timeline *timeline, const struct hitch_result *hitches)
{
    struct timeline_sink *sink = timeline->sink;
    if (!hitches->count || hitches->method != HITCHES_BY_FRAME_TIME)
        return;
    struct timeline_track track = {timeline->next_id++, TRACK_HITCHES, "Hitches"};
    sink->track(sink, &track);
    int64_t now_ns = 0;
    for (const struct hitch *hitch = hitches->hitches; hitch < hitches->hitches + hitches->count;
         hitch++) {
        /* Those of two surfaces may overlap, which slices of one track may not. */
        struct timeline_slice slice = {SLICE_HITCH, hitch->explanation, .hitch = hitch,
                                       .start_ns = later(hitch->start_ns, now_ns)};
        now_ns = slice.end_ns = later(hitch->start_ns + hitch->frame_ns, slice.start_ns);
        if (sink->begin)
            sink->begin(sink, track.id, &slice);
        sink->end(sink, track.id, &slice);
    }
}

static struct nesting open_track(struct timeline *timeline, const struct timeline_track *track)
{
    timeline->sink->track(timeline->sink, track);
    return (struct nesting){.sink = timeline->sink, .passes = timeline->passes, .track = track->id};
}

/* Also makes room: a track that is used again is announced again. */
static void close_tracks(struct timeline *timeline)
{
    for (uint32_t i = 0; i < timeline->threads.count; i++) {
        struct thread_track *thread = map_item(&timeline->threads, i);
        nesting_close(&thread->nesting, thread->frame_end_ns);
    }
    for (uint32_t i = 0; i < timeline->contexts.count; i++) {
        struct gpu_track *gpu = map_item(&timeline->contexts, i);
        nesting_close(&gpu->nesting, 0);
    }
    map_free(&timeline->threads);
    map_free(&timeline->contexts);
}

static struct thread_track *find_thread(struct timeline *timeline, uint32_t number)
{
    struct thread_track *thread = map_find(&timeline->threads, number);
    if (thread || !(thread = map_add(&timeline->threads, number)))
        return thread;
    const struct thread_note *note = map_find(&timeline->thread_notes, number);
    bool has_id = note && note->kernel_id && note->kernel_id < FIRST_OWN_ID;
    struct timeline_track track = {has_id ? note->kernel_id : timeline->next_id++, TRACK_THREAD,
                                   ""};
    snprintf(track.name, sizeof track.name, "Thread %" PRIu32 "%s%.32s", number, note ? ": " : "",
             note ? note->name : "");
    thread->nesting = open_track(timeline, &track);
    return thread;
}

static struct gpu_track *find_context(struct timeline *timeline, uint32_t number)
{
    struct gpu_track *gpu = map_find(&timeline->contexts, number);
    if (gpu || !(gpu = map_add(&timeline->contexts, number)))
        return gpu;
    struct timeline_track track = {timeline->next_id++, TRACK_GPU, ""};
    snprintf(track.name, sizeof track.name, "GPU, context %" PRIu32 "%s", number,
             timeline->gpu_misleads ? " (unreliable times)" : "");
    gpu->nesting = open_track(timeline, &track);
    return gpu;
}

static const struct counters *find_counters(struct timeline *timeline, uint64_t surface)
{
    static const char *const names[COUNTERS] = {"Frame time (ms)", "Draws", "Uploaded bytes"};
    struct counters *counters = map_find(&timeline->surfaces, surface);
    if (counters || !(counters = map_add(&timeline->surfaces, surface)))
        return counters;
    for (int i = 0; i < COUNTERS; i++) {
        struct timeline_track *track = &counters->tracks[i];
        track->id = timeline->next_id++;
        track->kind = (enum track_kind)(TRACK_FRAME_TIME + i);
        if (timeline->surfaces.count == 1)
            snprintf(track->name, sizeof track->name, "%s", names[i]);
        else
            snprintf(track->name, sizeof track->name, "%s, surface %" PRIu64, names[i], surface);
        timeline->sink->track(timeline->sink, track);
    }
    return counters;
}

static void count_frame(struct timeline *timeline, const struct trace_frame *row, int64_t ns)
{
    const struct counters *counters = find_counters(timeline, row->surface);
    const int64_t values[COUNTERS] = {row->frame_ns, row->draws, row->upload_bytes};
    for (int i = 0; counters && i < COUNTERS; i++)
        if (values[i] >= 0)
            timeline->sink->count(timeline->sink, &counters->tracks[i], ns, values[i]);
}

/* The next frame that the call's thread presents, or NULL. */
static const struct trace_frame *find_frame(struct timeline *timeline,
                                            const struct trace_call *call)
{
    for (uint64_t i = timeline->rows_passed; i < timeline->rows_passed + FRAMES_AHEAD; i++) {
        struct trace_frame *row = &timeline->ahead[i % FRAMES_AHEAD];
        if (i == timeline->rows_read) {
            const struct trace_frame *next = trace_reader_next_frame(timeline->reader);
            if (!next)
                return NULL;
            *row = *next;
            timeline->rows_read++;
        }
        if (row->last_call < call->no)
            timeline->rows_passed = i + 1;
        else if (row->thread == call->thread)
            return row;
    }
    return NULL;
}

static void follow_frames(struct timeline *timeline, struct thread_track *thread,
                          const struct trace_call *call)
{
    struct nesting *nesting = &thread->nesting;
    if (call->no > thread->frame_last_call)
        nesting_end_frame(nesting, thread->frame_end_ns < call->start_ns ? thread->frame_end_ns
                                                                         : call->start_ns);
    if (nesting->in_frame || thread->searched_frame == call->frame + 1)
        return;
    thread->searched_frame = call->frame + 1;
    const struct trace_frame *row = find_frame(timeline, call);
    if (!row || row->start_ns < 0 ||
        __builtin_add_overflow(row->start_ns, row->frame_ns, &thread->frame_end_ns))
        return;
    thread->frame_last_call = row->last_call;
    nesting_begin_frame(nesting, row->number,
                        row->start_ns < call->start_ns ? row->start_ns : call->start_ns);
    count_frame(timeline, row, later(row->start_ns, nesting->frame_start_ns));
}

/* Work cannot start before it was sent, nor while the context's last is still running. */
static bool add_gpu_work(struct timeline *timeline, const struct thread_track *thread,
                         const struct trace_call *call, const struct scope *scope)
{
    const struct trace_gpu_sample *sample = call->gpu;
    struct gpu_track *gpu = find_context(timeline, sample->context);
    if (!gpu)
        return false;
    struct nesting *nesting = &gpu->nesting;
    struct timeline_slice slice = {SLICE_GPU, call->signature->name, call->signature,
                                   .call = call->no, .has_arrow = true};
    uint32_t pass = scope->pass;
    bool anew = gpu->pass_runs != thread->pass_runs;
    /* Chrome's reader drops an arrow whose two ends have the same time. */
    int64_t sent_ns = call->start_ns + 1;
    if (sample->kind == TRACE_GPU_SPAN) {
        /* A span is the work before its call. */
        slice = (struct timeline_slice){SLICE_GPU, "GPU work", .call = call->no};
        pass = scope->span_pass;
        anew = false;
        sent_ns =
            sample->start_ns < 0 ? later(thread->span_sent_ns, thread->nesting.frame_start_ns) : 0;
    }
    gpu->pass_runs = thread->pass_runs;
    int64_t start_ns = later(later(sample->start_ns, sent_ns), nesting->now_ns);
    slice.estimated = sample->start_ns < 0 || start_ns - sample->start_ns > STAMP_LEAD_NS;

    if (!thread->nesting.in_frame || thread->nesting.frame != nesting->frame)
        nesting_end_frame(nesting, 0);
    if (thread->nesting.in_frame && !nesting->in_frame)
        nesting_begin_frame(nesting, thread->nesting.frame, start_ns);
    nesting_enter_pass(nesting, pass, anew, start_ns);
    nesting_add(nesting, &slice, start_ns, sample->duration_ns);
    return true;
}

static void follow_spans(struct thread_track *thread, const struct trace_call *call)
{
    if (call->gpu && call->gpu->kind == TRACE_GPU_SPAN)
        thread->span_has_work = false;
    if (!thread->span_has_work)
        thread->span_sent_ns = call->start_ns;
    thread->span_has_work |= call->signature->timed;
}

bool timeline_add(struct timeline *timeline, const struct trace_call *call,
                  const struct scope *scope)
{
    if (call->flags & TRACE_RECORD_EVENT || call->start_ns < 0)
        return true;
    if (timeline->threads.count == MAX_TRACKS || timeline->contexts.count == MAX_TRACKS)
        close_tracks(timeline);
    struct thread_track *thread = find_thread(timeline, call->thread);
    if (!thread)
        return false;
    follow_frames(timeline, thread, call);
    nesting_enter_pass(&thread->nesting, scope->pass, scope->enters_pass, call->start_ns);
    if (scope->enters_pass)
        thread->pass_runs++;
    if (scope->mark)
        nesting_mark(&thread->nesting, call->start_ns, scope->mark, scope->mark_size);

    struct timeline_slice slice = {SLICE_CALL,
                                   call->signature->name,
                                   call->signature,
                                   .call = call->no,
                                   .has_arrow = call->gpu_ns >= 0,
                                   .incomplete = call->flags & TRACE_RECORD_INCOMPLETE};
    nesting_add(&thread->nesting, &slice, call->start_ns, later(call->cpu_ns, 0));
    bool added =
        !call->gpu || call->gpu->duration_ns < 0 || add_gpu_work(timeline, thread, call, scope);
    follow_spans(thread, call);
    return added;
}

void timeline_finish(struct timeline *timeline)
{
    close_tracks(timeline);
    if (timeline->sink->finish)
        timeline->sink->finish(timeline->sink);
    map_free(&timeline->thread_notes);
    map_free(&timeline->surfaces);
    free(timeline);
}
