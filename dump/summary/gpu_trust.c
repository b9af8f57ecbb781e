#include "summary/gpu_trust.h"

#include <stdio.h>
#include <string.h>

#include "summary/driver_notes.h"

#define ADVICE "; `tracedump doctor` tells which --gpu mode to use"

/* The GPU runs a few frames behind the program, so only a stretch of many must fit its time. */
#define STRETCH_FRAMES 32
#define STRETCH_EXCESS 1.5
#define WHOLE_EXCESS 1.15
/* No display holds a swap back for this long. */
#define UNPACED_SWAP_NS 40e6
#define UNEXPLAINED_SHARE 0.25
/* Of all GPU time: past this, the scatter in what isolating costs can shift the shares. */
#define ROUGH_SHARE 0.1
/* With less work than this, nothing can be said. */
#define LEAST_DRIVER_NS 50e6
#define LEAST_DURATION_NS 300e6

struct totals {
    double gpu_ns;
    double worst_stretch; /* GPU time over wall time */
    /* Of the measured frames but the first, which holds the program's start. */
    double steady_frames;
    double steady_gpu_ns;
    double steady_swap_ns;
    double steady_driver_ns;
};

static struct totals add_up_frames(struct trace_reader *reader)
{
    struct totals totals = {0};
    double stretch_start_ns = 0, gpu_before_ns = 0;
    uint64_t rows = 0;
    trace_reader_rewind_frames(reader);
    for (const struct trace_frame *frame; (frame = trace_reader_next_frame(reader)); rows++) {
        if (frame->gpu_ns < 0 || frame->swap_ns < 0)
            continue;
        totals.gpu_ns += (double)frame->gpu_ns;
        if (rows > 0 && !frame->gpu_lost) {
            totals.steady_frames++;
            totals.steady_gpu_ns += (double)frame->gpu_ns;
            totals.steady_swap_ns += (double)frame->swap_ns;
            totals.steady_driver_ns += (double)frame->swap_ns + (double)frame->gl_ns;
        }
        double end_ns = (double)frame->start_ns + (double)frame->frame_ns;
        if (rows % STRETCH_FRAMES != STRETCH_FRAMES - 1 || end_ns <= stretch_start_ns)
            continue;
        double share = (totals.gpu_ns - gpu_before_ns) / (end_ns - stretch_start_ns);
        totals.worst_stretch = share > totals.worst_stretch ? share : totals.worst_stretch;
        stretch_start_ns = end_ns;
        gpu_before_ns = totals.gpu_ns;
    }
    trace_reader_rewind_frames(reader);
    return totals;
}

static bool has_note(const struct trace_reader *reader, const char *key, const char *start)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, key) == 0 && strncmp(notes[i].value, start, strlen(start)) == 0)
            return true;
    return false;
}

bool gpu_trust_warning(struct trace_reader *reader, char *text, size_t size)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    if (!summary->gpu_samples || summary->duration_ns <= 0)
        return false;
    struct totals totals = add_up_frames(reader);

    /* Each thread may keep a GPU of its own busy, as with a software renderer. */
    double whole = totals.gpu_ns / (double)summary->duration_ns, threads = (double)summary->threads;
    bool whole_exceeds = whole > WHOLE_EXCESS * threads;
    if (whole_exceeds || totals.worst_stretch > STRETCH_EXCESS * threads)
        return snprintf(text, size,
                        "GPU times cannot be taken at face value: %sthey add up to %.1f times the "
                        "wall time, so the driver's timers overlap" ADVICE,
                        whole_exceeds ? "" : "in places ",
                        whole_exceeds ? whole : totals.worst_stretch) > 0;

    double isolation_ns = (double)notes_isolation_ns(reader);
    double all_isolation_ns = isolation_ns * (double)summary->gpu_samples;
    if (notes_have_gpu_mode(reader, "isolate") && all_isolation_ns > LEAST_DRIVER_NS &&
        all_isolation_ns > ROUGH_SHARE * totals.gpu_ns && totals.gpu_ns > 0 &&
        !notes_have_gpu_mode(reader, "pass"))
        return snprintf(text, size,
                        "the GPU times of small calls are rough: isolating a call cost about %.0f "
                        "us, which was taken out; --gpu pass gives truer shares for groups of them",
                        isolation_ns / 1e3) > 0;

    if (!has_note(reader, TRACE_NOTE_GPU_MODE, "draw"))
        return false;
    if (totals.steady_swap_ns > UNPACED_SWAP_NS * totals.steady_frames &&
        totals.steady_gpu_ns < UNEXPLAINED_SHARE * totals.steady_swap_ns)
        return snprintf(text, size,
                        "GPU times cannot be taken at face value: they explain only %.0f%% of the "
                        "wait in swaps, as on a renderer that works in tiles" ADVICE,
                        100 * totals.steady_gpu_ns / totals.steady_swap_ns) > 0;

    /* In shorter frames the figures look the same as a wait for the display, so a name must do. */
    bool has_work = totals.steady_frames > 1 ? totals.steady_driver_ns > LEAST_DRIVER_NS
                                             : (double)summary->duration_ns > LEAST_DURATION_NS;
    return has_work && has_note(reader, TRACE_NOTE_RENDERER, "llvmpipe") &&
           snprintf(text, size,
                    "GPU times cannot be taken at face value: llvmpipe times only the last tiles "
                    "of a draw; use --gpu auto, isolate or pass") > 0;
}
