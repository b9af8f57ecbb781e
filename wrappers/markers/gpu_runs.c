/* A marker for each draw would cost more than the draw, so GPU results are summed by the pass. */
#include <stdlib.h>
#include <string.h>

#include "markers/state.h"

void markers_add_ticket(struct tracer_context *context, uint64_t ticket, bool whole_frame)
{
    struct markers_context *markers = markers_context_of(context);
    if (!markers || markers->run_started)
        return;
    struct marker_run *runs = reallocarray(markers->runs, markers->run_count + 1, sizeof *runs);
    if (!runs)
        return;
    bool in_pass = !whole_frame && markers->depth && markers->depth <= MARKERS_MAX_DEPTH;
    runs[markers->run_count++] = (struct marker_run){
        ticket, in_pass ? markers->passes[markers->depth - 1].name : (struct marker_name){"frame"}};
    markers->runs = runs;
    markers->run_started = true;
}

static void write_sum(struct markers_context *markers)
{
    if (!markers->summing)
        return;
    marker_gpu_work(markers->summed_name.text, markers->summed_start_ns, markers->summed_ns);
    markers->summed_start_ns += markers->summed_ns;
    markers->summed_ns = 0;
    markers->summing = false;
}

static void enter_run(struct markers_context *markers, const struct trace_gpu_sample *sample)
{
    for (size_t i = markers->runs_taken; i < markers->run_count; i++) {
        if (markers->runs[i].ticket == sample->call) {
            write_sum(markers);
            markers->summed_name = markers->runs[i].name;
            markers->runs_taken = i + 1;
            return;
        }
        /* Runs whose samples came while the markers were off are passed over, but only at a
         * sample with a start, so that most samples need no search. */
        if (sample->start_ns == TRACE_UNMEASURED)
            return;
    }
}

void markers_add_samples(struct tracer_context *context, const struct trace_gpu_sample *samples,
                         size_t count)
{
    struct markers_context *markers = context->markers;
    for (size_t i = 0; markers && i < count; i++) {
        enter_run(markers, &samples[i]);
        if (samples[i].duration_ns == TRACE_UNMEASURED || !*markers->summed_name.text)
            continue;
        if (!markers->summing)
            markers->summed_start_ns = samples[i].start_ns != TRACE_UNMEASURED
                                           ? samples[i].start_ns
                                           : (int64_t)trace_monotonic_ns();
        markers->summed_ns += samples[i].duration_ns;
        markers->summing = true;
    }
}

void markers_write_samples(struct tracer_thread *thread)
{
    struct markers_context *markers = thread->context->markers;
    if (!markers || !markers->runs)
        return;
    write_sum(markers);
    markers->run_count -= markers->runs_taken;
    memmove(markers->runs, markers->runs + markers->runs_taken,
            markers->run_count * sizeof *markers->runs);
    markers->runs_taken = 0;
}
