#include "timer/auto.h"

/* Flushes may cost this share of a frame; those round calls also this long in any frame. */
#define FRAME_SHARE 10
#define CALLS_BUDGET_NS 1000000
/* However dear a flush seems, as it does on a busy machine. */
#define LEAST_CALLS 16
#define LEAST_PASSES 4
/* The first frame has no length yet, and compiling outweighs these. */
#define FIRST_FRAME_CALLS 64
#define GUESSED_FLUSH_NS 30000
/* A finer mode that lasts fewer frames was a mistake, and the next try waits twice as long. */
#define LASTING_FRAMES 3
#define MOST_CHEAP_FRAMES_NEEDED 32

#define FRAMES_OF_EVIDENCE 3
#define UNEXPLAINED_FACTOR 4
#define UNEXPLAINED_NS 2000000
#define ZERO_RESULTS 64

void timer_auto_init(struct timer_auto *choice, bool tiled)
{
    *choice = (struct timer_auto){.trust = tiled ? TIMER_TRUST_LOST : TIMER_TRUST_ASSUMED,
                                  .detail = GL_TIMER_ISOLATE,
                                  .flush_cost_ns = GUESSED_FLUSH_NS,
                                  .cheap_frames_needed = 1};
}

static int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* The shorter of the last two, so that neither a hitch nor a phase just ended raises the budget. */
static int64_t recent_frame_ns(const struct timer_auto *choice)
{
    const int64_t *ns = choice->frame_ns;
    return ns[1] && ns[1] < ns[0] ? ns[1] : ns[0];
}

static bool isolates(const struct timer_auto *choice)
{
    return choice->trust == TIMER_TRUST_TESTING || choice->trust == TIMER_TRUST_LOST;
}

static enum gl_timer_mode finest_affordable(const struct timer_auto *choice,
                                            const struct timer_load *load, int64_t frame_ns,
                                            int64_t flush_ns)
{
    int64_t budget_ns = frame_ns / FRAME_SHARE;
    int64_t calls = isolates(choice) ? load->calls : load->flushed_dispatches;
    if (calls <= (choice->frames ? LEAST_CALLS : FIRST_FRAME_CALLS) ||
        calls * flush_ns <= greater(budget_ns, CALLS_BUDGET_NS))
        return GL_TIMER_ISOLATE;
    bool passes_fit = load->passes <= (choice->frames ? LEAST_PASSES : FIRST_FRAME_CALLS) ||
                      load->passes * flush_ns <= budget_ns;
    return passes_fit || !isolates(choice) ? GL_TIMER_PASS : GL_TIMER_FRAME;
}

static void coarsen(struct timer_auto *choice, enum gl_timer_mode detail)
{
    if (!choice->refined_at || choice->frames - choice->refined_at >= LASTING_FRAMES)
        choice->cheap_frames_needed = 1;
    else if (choice->cheap_frames_needed < MOST_CHEAP_FRAMES_NEEDED)
        choice->cheap_frames_needed *= 2;
    choice->detail = detail;
    choice->cheap_frames = 0;
}

enum gl_timer_mode timer_auto_mode(struct timer_auto *choice, const struct timer_load *load)
{
    if (choice->trust == TIMER_TRUST_ALL_ZERO)
        return GL_TIMER_FRAME;
    enum gl_timer_mode affordable =
        finest_affordable(choice, load, recent_frame_ns(choice), choice->flush_cost_ns);
    if (affordable > choice->detail)
        coarsen(choice, affordable);
    return choice->detail == GL_TIMER_ISOLATE && !isolates(choice) ? GL_TIMER_DRAW : choice->detail;
}

void timer_auto_end_frame(struct timer_auto *choice, const struct timer_load *load,
                          int64_t frame_ns)
{
    /* The first frame holds the loading, which says nothing of those to come. */
    if (!choice->frames++) {
        choice->detail = GL_TIMER_ISOLATE;
        return;
    }
    choice->frame_ns[1] = choice->frame_ns[0];
    choice->frame_ns[0] = frame_ns;
    /* With a margin, so that a load near the limit does not change the mode in every frame. */
    enum gl_timer_mode affordable =
        finest_affordable(choice, load, recent_frame_ns(choice), choice->flush_cost_ns * 3 / 2);
    choice->cheap_frames = affordable < choice->detail ? choice->cheap_frames + 1 : 0;
    if (choice->cheap_frames >= choice->cheap_frames_needed) {
        choice->detail = affordable;
        choice->refined_at = choice->frames;
        choice->cheap_frames = 0;
    }
}

void timer_auto_weigh_frame(struct timer_auto *choice, enum gl_timer_mode mode, int64_t sum_ns,
                            int64_t busy_ns)
{
    if (choice->trust == TIMER_TRUST_ASSUMED && mode == GL_TIMER_DRAW) {
        bool falls_short = busy_ns > UNEXPLAINED_FACTOR * sum_ns + UNEXPLAINED_NS;
        choice->frames_of_evidence = falls_short ? choice->frames_of_evidence + 1 : 0;
        choice->short_sum_ns = falls_short ? choice->short_sum_ns + sum_ns : 0;
        if (choice->frames_of_evidence == FRAMES_OF_EVIDENCE) {
            choice->trust = TIMER_TRUST_TESTING;
            choice->frames_of_evidence = 0;
        }
    } else if (choice->trust == TIMER_TRUST_TESTING && mode != GL_TIMER_DRAW) {
        /* If another mode finds no more work, the GPU was busy with another program's. */
        choice->tried_sum_ns += sum_ns;
        if (++choice->frames_of_evidence < FRAMES_OF_EVIDENCE)
            return;
        int64_t found_ns = choice->tried_sum_ns - 2 * choice->short_sum_ns;
        choice->trust = found_ns > UNEXPLAINED_NS ? TIMER_TRUST_LOST : TIMER_TRUST_SHOWN;
    }
}

void timer_auto_weigh_results(struct timer_auto *choice, uint64_t count, bool any_time)
{
    if (!any_time && count >= ZERO_RESULTS)
        choice->trust = TIMER_TRUST_ALL_ZERO;
    else if (choice->trust == TIMER_TRUST_ALL_ZERO)
        choice->trust = TIMER_TRUST_ASSUMED;
}
