/*
 * Lays calls, GPU work, passes and frames out as nested slices on tracks, and streams them to a
 * sink. On a track of slices time never goes back, and a slice ends before the one round it does.
 */
#ifndef DUMP_ANALYSIS_TIMELINE_H
#define DUMP_ANALYSIS_TIMELINE_H

#include "analysis/hitches.h"

enum track_kind {
    TRACK_THREAD,
    TRACK_GPU,
    TRACK_MARKS,
    TRACK_HITCHES,
    TRACK_FRAME_TIME, /* this and the rest are counters, of nanoseconds, draws and bytes */
    TRACK_DRAWS,
    TRACK_UPLOADS
};

struct timeline_track {
    uint32_t id; /* the kernel's for a thread; no two tracks are in use at once with the same */
    enum track_kind kind;
    char name[64];
};

enum slice_kind {
    SLICE_FRAME,
    SLICE_PASS,
    SLICE_HITCH,
    SLICE_CALL,
    SLICE_GPU
};

/* A name may be a program's own text. Unless it is a frame's, it lasts as long as the timeline. */
struct timeline_slice {
    enum slice_kind kind;
    const char *name;
    const struct trace_signature *signature; /* the one that gives the name, or NULL */
    int64_t start_ns;
    int64_t end_ns;            /* known only at the end */
    const struct hitch *hitch; /* of a SLICE_HITCH */
    /* The rest is for calls and GPU work. */
    uint64_t call;
    bool has_arrow; /* from the call to its GPU work */
    bool incomplete;
    bool estimated; /* no timestamp gave its start */
};

/* begin and finish may be NULL. */
struct timeline_sink {
    void (*start)(struct timeline_sink *sink, uint32_t pid, const char *program);
    /* Comes before the track's first use. */
    void (*track)(struct timeline_sink *sink, const struct timeline_track *track);
    void (*begin)(struct timeline_sink *sink, uint32_t track, const struct timeline_slice *slice);
    void (*end)(struct timeline_sink *sink, uint32_t track, const struct timeline_slice *slice);
    void (*mark)(struct timeline_sink *sink, uint32_t track, int64_t ns, const char *text,
                 size_t size);
    void (*count)(struct timeline_sink *sink, const struct timeline_track *track, int64_t ns,
                  int64_t value);
    void (*finish)(struct timeline_sink *sink);
};

struct timeline;

/* It reads the reader's frame rows itself. NULL and false mean that memory ran out. */
struct timeline *timeline_create(struct trace_reader *reader, const struct passes *passes,
                                 struct timeline_sink *sink);
/* Gives them a track. They must outlive the timeline. */
void timeline_add_hitches(struct timeline *timeline, const struct hitch_result *hitches);
bool timeline_add(struct timeline *timeline, const struct trace_call *call,
                  const struct scope *scope);
/* Ends what is open, finishes the sink and frees the timeline. */
void timeline_finish(struct timeline *timeline);

#endif
