#include "analysis/nesting.h"

#include <inttypes.h>
#include <stdio.h>

static int64_t advance(struct nesting *nesting, int64_t ns)
{
    if (ns > nesting->now_ns)
        nesting->now_ns = ns;
    return nesting->now_ns;
}

static void end_latest(struct nesting *nesting)
{
    if (nesting->latest.name)
        nesting->sink->end(nesting->sink, nesting->track, &nesting->latest);
    nesting->latest.name = NULL;
}

static void send(struct nesting *nesting, bool ends, const struct timeline_slice *slice)
{
    end_latest(nesting);
    if (ends)
        nesting->sink->end(nesting->sink, nesting->track, slice);
    else if (nesting->sink->begin)
        nesting->sink->begin(nesting->sink, nesting->track, slice);
}

static void send_enclosing(struct nesting *nesting, bool ends, enum slice_kind kind,
                           const char *name, int64_t start_ns)
{
    send(nesting, ends,
         &(struct timeline_slice){kind, name, .start_ns = start_ns, .end_ns = nesting->now_ns});
}

static void send_frame(struct nesting *nesting, bool ends)
{
    char name[32];
    snprintf(name, sizeof name, "Frame %" PRIu64, nesting->frame);
    send_enclosing(nesting, ends, SLICE_FRAME, name, nesting->frame_start_ns);
}

static void send_innermost_pass(struct nesting *nesting, bool ends)
{
    unsigned level = nesting->depth - 1;
    send_enclosing(nesting, ends, SLICE_PASS,
                   passes_label(nesting->passes, nesting->open[level].pass),
                   nesting->open[level].start_ns);
}

static void end_passes(struct nesting *nesting, unsigned kept)
{
    for (; nesting->depth > kept; nesting->depth--)
        send_innermost_pass(nesting, true);
}

void nesting_begin_frame(struct nesting *nesting, uint64_t frame, int64_t start_ns)
{
    end_passes(nesting, 0);
    nesting->in_frame = true;
    nesting->frame = frame;
    nesting->frame_start_ns = advance(nesting, start_ns);
    send_frame(nesting, false);
}

void nesting_end_frame(struct nesting *nesting, int64_t end_ns)
{
    if (!nesting->in_frame)
        return;
    end_passes(nesting, 0);
    advance(nesting, end_ns);
    send_frame(nesting, true);
    nesting->in_frame = false;
}

void nesting_enter_pass(struct nesting *nesting, uint32_t pass, bool anew, int64_t start_ns)
{
    if (!anew && pass == (nesting->depth ? nesting->open[nesting->depth - 1].pass : PASS_NONE))
        return;
    uint32_t chain[PASS_MAX_DEPTH + 1];
    unsigned depth = passes_depth(nesting->passes, pass);
    for (unsigned level = depth; level--; pass = passes_parent(nesting->passes, pass))
        chain[level] = pass;

    unsigned kept = 0;
    while (kept < nesting->depth && kept + anew < depth && nesting->open[kept].pass == chain[kept])
        kept++;
    end_passes(nesting, kept);
    while (nesting->depth < depth) {
        nesting->open[nesting->depth].pass = chain[nesting->depth];
        nesting->open[nesting->depth++].start_ns = advance(nesting, start_ns);
        send_innermost_pass(nesting, false);
    }
}

void nesting_add(struct nesting *nesting, struct timeline_slice *slice, int64_t start_ns,
                 int64_t duration_ns)
{
    slice->start_ns = advance(nesting, start_ns);
    if (__builtin_add_overflow(slice->start_ns, duration_ns, &slice->end_ns))
        slice->end_ns = INT64_MAX;
    send(nesting, false, slice);
    nesting->latest = *slice;
    advance(nesting, slice->end_ns);
}

void nesting_mark(struct nesting *nesting, int64_t ns, const char *text, size_t size)
{
    end_latest(nesting);
    nesting->sink->mark(nesting->sink, nesting->track, advance(nesting, ns), text, size);
}

void nesting_close(struct nesting *nesting, int64_t frame_end_ns)
{
    nesting_end_frame(nesting, frame_end_ns);
    end_passes(nesting, 0);
    end_latest(nesting);
}
