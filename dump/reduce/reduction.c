#include "reduce/reduction.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "trace/clock.h"

/* So often the best result is saved, in case we are killed. */
#define SAVE_EVERY_NS 5000000000U

static struct run_path path_of(const struct reduction *reduction, const char *name)
{
    return runs_path(&reduction->judge.runs, name, 0);
}

static bool move_trace(struct reduction *reduction, const char *from, const char *to)
{
    struct run_path sidecars[2];
    snprintf(sidecars[0].text, sizeof sidecars[0].text, "%.*s.time", PATH_MAX + 32, from);
    snprintf(sidecars[1].text, sizeof sidecars[1].text, "%.*s.time", PATH_MAX + 32, to);
    return (!rename(from, to) && !rename(sidecars[0].text, sidecars[1].text)) ||
           trace_fail(reduction->judge.error, "cannot write %s: %s", to, strerror(errno));
}

static bool save(struct reduction *reduction)
{
    struct judge *judge = &reduction->judge;
    struct run_path best =
        reduction->has_better ? path_of(reduction, "best.trace") : reduction->base;
    reduction->saved_ns = trace_monotonic_ns();
    bool written = candidate_write(best.text, judge->request->output, &(struct edit){0},
                                   &judge->result->calls, judge->error);
    struct stat file;
    if (written && !stat(judge->request->output, &file))
        judge->result->bytes = (uint64_t)file.st_size;
    return written;
}

static enum judgement try_edit(struct reduction *reduction, const char *from,
                               const struct edit *edit, bool is_original)
{
    struct judge *judge = &reduction->judge;
    struct run_path candidate = path_of(reduction, "candidate.trace");
    uint64_t calls;
    if (!candidate_write(from, candidate.text, edit, &calls, judge->error))
        return JUDGED_FAILED;
    enum judgement judgement = is_original ? judge_original(judge, candidate.text)
                                           : judge_candidate(judge, candidate.text, edit);
    if (judgement != JUDGED_KEPT)
        return judgement;
    reduction->calls = calls;
    reduction->has_better = true;
    return move_trace(reduction, candidate.text, path_of(reduction, "best.trace").text) &&
                   (is_original || trace_monotonic_ns() - reduction->saved_ns < SAVE_EVERY_NS ||
                    save(reduction))
               ? JUDGED_KEPT
               : JUDGED_FAILED;
}

enum judgement reduction_try(struct reduction *reduction, const struct edit *edit)
{
    return try_edit(reduction, reduction->base.text, edit, false);
}

enum judgement reduction_start_from(struct reduction *reduction, const char *trace,
                                    const struct edit *edit, bool is_original)
{
    reduction->base = path_of(reduction, "base.trace");
    return reduction_settle(reduction, try_edit(reduction, trace, edit, is_original));
}

enum judgement reduction_settle(struct reduction *reduction, enum judgement ending)
{
    if (ending == JUDGED_FAILED || !reduction->has_better)
        return judged_to_go_on(ending) ? JUDGED_LOST : ending;
    reduction->has_better = false;
    if (!move_trace(reduction, path_of(reduction, "best.trace").text, reduction->base.text) ||
        !save(reduction))
        return JUDGED_FAILED;
    return judged_to_go_on(ending) ? JUDGED_KEPT : ending;
}

bool reduction_revert(struct reduction *reduction)
{
    bool had_better = reduction->has_better;
    reduction->has_better = false;
    return !had_better || save(reduction);
}

enum judgement reduction_out_of_memory(struct reduction *reduction)
{
    trace_fail(reduction->judge.error, "out of memory");
    return JUDGED_FAILED;
}
