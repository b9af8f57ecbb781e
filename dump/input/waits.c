#include "input/waits.h"

#include "summary/measured.h"

/* A shorter wait is more likely the scheduler's than the display's. */
#define LEAST_VSYNC_NS 500000
/* A draw that worked for longer was compiling, and any wait in it was most likely for a core. */
#define BUSY_DRAW_NS 1000000
/* What a question costs a driver that has nothing queued. */
#define ANSWER_NS 2000

static int64_t at_most(int64_t value, int64_t limit)
{
    return value < 0 ? 0 : value < limit ? value : limit;
}

/* Such a call empties a threaded driver's queue, and Mesa runs the last of that in the caller. */
static bool only_synchronises(const struct trace_signature *signature)
{
    enum trace_class call_class = signature->call_class;
    bool answers = signature->result.type != TRACE_TYPE_VOID;
    for (unsigned i = 0; i < signature->param_count; i++)
        answers |= signature->params[i].passing == TRACE_POINTER_OUT;
    return call_class == TRACE_CLASS_SYNC ||
           (answers && (call_class == TRACE_CLASS_STATE || call_class == TRACE_CLASS_UPLOAD) &&
            !is_of_window_system(signature));
}

static bool uses_framebuffer(enum trace_class call_class)
{
    return call_class == TRACE_CLASS_DRAW || call_class == TRACE_CLASS_CLEAR ||
           call_class == TRACE_CLASS_BLIT;
}

static bool may_wait_for_gpu(enum trace_class call_class)
{
    return call_class != TRACE_CLASS_STATE && call_class != TRACE_CLASS_COMPILE &&
           call_class != TRACE_CLASS_MARKER;
}

static void follow_sample(struct waits_thread *thread, const struct trace_call *call)
{
    const struct trace_gpu_sample *sample = call->gpu;
    if (!sample || sample->duration_ns < 0) {
        thread->has_untimed_work |= sample || call->signature->timed;
        return;
    }
    int64_t start_ns = sample->start_ns;
    if (start_ns < 0)
        start_ns = thread->gpu_done_ns > call->start_ns ? thread->gpu_done_ns : call->start_ns;
    measured_max(&thread->gpu_done_ns, measured_sum(start_ns, sample->duration_ns));
    thread->has_untimed_work = false;
}

/* What is left once the GPU's known work is accounted for. */
static void explain_rest(const struct waits *waits, struct waits_thread *thread,
                         const struct trace_call *call, struct wait *wait)
{
    enum trace_class call_class = call->signature->call_class;
    int64_t rest_ns = wait->ns - wait->gpu_ns;
    bool swaps = call->flags & TRACE_RECORD_SWAP;
    bool busy_draw = call_class == TRACE_CLASS_DRAW && call->cpu_ns - wait->ns > BUSY_DRAW_NS;
    if (busy_draw ||
        (!swaps && call_class == TRACE_CLASS_STATE && is_of_window_system(call->signature)))
        return;
    bool work_is_known = !thread->has_untimed_work;
    /* Under DRI3 the wait for the display comes at the next frame's first use of the window. */
    bool may_be_vsync = swaps ? work_is_known
                              : thread->owes_vsync && uses_framebuffer(call_class) &&
                                    (work_is_known || call_class == TRACE_CLASS_CLEAR);
    if (may_be_vsync && rest_ns >= LEAST_VSYNC_NS) {
        wait->vsync_ns = rest_ns;
        thread->owes_vsync = false;
    } else if (waits->driver_threaded) {
        wait->driver_thread_ns = rest_ns;
    } else if (call_class == TRACE_CLASS_SYNC || call_class == TRACE_CLASS_READBACK ||
               (!work_is_known && !swaps && may_wait_for_gpu(call_class))) {
        wait->gpu_ns = wait->ns;
    }
}

bool waits_follow_closely(struct waits *waits, const struct trace_call *call, struct wait *wait)
{
    struct waits_thread *thread = &waits->threads[call->thread % WAITS_THREADS];
    int64_t ns = call->wait_ns;
    if (waits->driver_threaded && call->cpu_ns - ANSWER_NS > ns &&
        only_synchronises(call->signature))
        ns = call->cpu_ns - ANSWER_NS;

    /* A span is the work before the call; and a software renderer waits for its own dispatch. */
    enum trace_class call_class = call->signature->call_class;
    bool sample_first =
        call->gpu && (call->gpu->kind == TRACE_GPU_SPAN || call_class == TRACE_CLASS_COMPUTE);
    if (sample_first)
        follow_sample(thread, call);
    if (ns > 0) {
        *wait = (struct wait){.ns = ns};
        if (may_wait_for_gpu(call_class))
            wait->gpu_ns = at_most(thread->gpu_done_ns - call->start_ns, ns);
        explain_rest(waits, thread, call, wait);
    }
    if (!sample_first)
        follow_sample(thread, call);
    if (call->flags & TRACE_RECORD_SWAP) {
        thread->owes_vsync = ns <= 0 || !wait->vsync_ns;
        thread->has_untimed_work = false;
    }
    return ns > 0;
}
