#include "analysis/hitches/wording.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "numbers/number.h"

static const struct {
    const char *keyword;
    const char *title;
} causes[CAUSE_COUNT] = {
    [CAUSE_NONE] = {"unknown", "no cause was found"},
    [CAUSE_COMPILE] = {"compile", "shader compile"},
    [CAUSE_FIRST_USE] = {"compile", "shader compile at first use"},
    [CAUSE_UPLOAD] = {"upload", "upload"},
    [CAUSE_READBACK] = {"readback", "readback"},
    [CAUSE_WAIT] = {"wait", "wait"},
    [CAUSE_SWAP] = {"swap", "the swap"},
    [CAUSE_DRIVER] = {"driver", "GL calls"},
    [CAUSE_DRIVER_THREAD] = {"driver", "waiting for the driver's thread"},
    [CAUSE_APP] = {"app", "the program's own code"},
    [CAUSE_TRACER] = {"tracer", "the tracer itself"},
    [CAUSE_UNKNOWN] = {"unknown", "the program's own code or its GL calls"},
    [CAUSE_GPU] = {"gpu", "GPU work"},
    [CAUSE_OTHER_THREAD] = {"unknown", "meanwhile"},
};

const char *wording_keyword(enum cause cause)
{
    return causes[cause].keyword;
}

const char *wording_pass(struct tracker *tracker, const struct share *share)
{
    struct passes *passes = tracker_passes(tracker);
    passes_fold(passes);
    uint32_t pass = passes_settle(passes, share->pass);
    return pass == PASS_NONE ? NULL : passes_name(passes, pass);
}

struct pass_description wording_description(struct tracker *tracker, const struct share *share)
{
    const struct passes *passes = tracker_passes(tracker);
    return passes_description(passes, passes_settle(passes, share->pass));
}

const char *wording_program(struct tracker *tracker, const struct share *share)
{
    return share->program == PROGRAM_NONE
               ? NULL
               : programs_name(tracker_programs(tracker), share->program);
}

static void write_subject(FILE *line, struct tracker *tracker, const struct finding *finding)
{
    const struct share *share = &finding->share;
    const char *program = wording_program(tracker, share);
    if (share->before && share->calls > 1)
        fprintf(line, " in %s pauses", number_as_count(share->calls).text);
    if (share->before)
        fprintf(line, " between %s and", share->before->name);
    else if (share->calls > 1 && share->ns >= 0)
        fprintf(line, " in %s calls of", number_as_count(share->calls).text);
    else
        fputs(finding->cause == CAUSE_TRACER ? " before" : " in", line);
    fprintf(line, " %s", share->signature->name);
    if (share->bytes && share->ns >= 0)
        fprintf(line, " (%s)", number_as_bytes(share->bytes).text);
    bool several = share->calls > 1 && share->ns >= 0;
    if (several && share->longest_ns < (share->ns - finding->typical_ns) / 4)
        return;
    if (several)
        fprintf(line, ", the longest %s", number_as_duration(share->longest_ns).text);
    if (program && share->program != PROGRAM_FIXED_FUNCTION)
        fprintf(line, " with \"%s\"", program);
}

static void write_typical(FILE *line, const struct finding *finding)
{
    if (!finding->typical_ns && !finding->typical_calls) {
        fputs(", typically none", line);
        return;
    }
    fprintf(line, ", typically %s", number_as_duration(finding->typical_ns).text);
    if (finding->share.calls > 2 * finding->typical_calls && finding->typical_calls &&
        !finding->share.before && finding->cause != CAUSE_GPU)
        fprintf(line, " in %s", number_as_count(finding->typical_calls).text);
}

static void write_amount(FILE *line, struct tracker *tracker, const struct finding *finding)
{
    const struct share *share = &finding->share;
    bool in_bytes = finding->cause == CAUSE_UPLOAD;
    if (in_bytes)
        fprintf(line, "%s, most", number_as_bytes(share->bytes).text);
    else
        fprintf(line, "%s call%s", number_as_count(share->calls).text,
                share->calls == 1 ? "" : "s, the last");
    write_subject(line, tracker, finding);
    fprintf(line, ", typically %s",
            in_bytes ? number_as_bytes(finding->typical_bytes).text
                     : number_as_count(finding->typical_calls).text);
}

static void write_finding(FILE *line, struct tracker *tracker, const struct finding *finding)
{
    const struct share *share = &finding->share;
    const char *pass = finding->cause == CAUSE_GPU ? wording_pass(tracker, share) : NULL;
    bool late_vsync = finding->cause == CAUSE_SWAP && share->signature && share->signature->timed;
    fputs(late_vsync ? "waiting for the display" : causes[finding->cause].title, line);
    if (finding->cause == CAUSE_NONE)
        return;
    if (finding->cause == CAUSE_OTHER_THREAD)
        fprintf(line, " on thread %" PRIu32, share->thread);
    if (pass)
        fprintf(line, " in pass \"%s\"", pass);
    const char *target = pass ? wording_description(tracker, share).target_text : NULL;
    if (target)
        fprintf(line, " (%s)", target);
    fputs(": ", line);
    if (share->ns < 0) {
        write_amount(line, tracker, finding);
        return;
    }
    if (share->ns - finding->typical_ns < finding->excess_ns / 4 * 3 &&
        finding->cause != CAUSE_OTHER_THREAD)
        fprintf(line, "%s more in all, led by ", number_as_duration(finding->excess_ns).text);
    fputs(number_as_duration(share->ns).text, line);
    if (share->signature && finding->cause != CAUSE_GPU)
        write_subject(line, tracker, finding);
    else if (finding->cause == CAUSE_TRACER && share->bytes)
        fprintf(line, " to record %s of the program's data", number_as_bytes(share->bytes).text);
    write_typical(line, finding);
    if (finding->cause == CAUSE_GPU && share->program != PROGRAM_NONE)
        fprintf(line, ", drawing with \"%s\"", wording_program(tracker, share));
}

static void write_held_call(FILE *line, const struct suspect *suspect)
{
    const struct finding *waiting = &suspect->second;
    if (suspect->has_earlier && suspect->main.cause == CAUSE_GPU)
        fprintf(line, ", sent in frame %" PRIu64, suspect->earlier.row.number);
    if (waiting->share.signature)
        fprintf(line, "; it held up %s for %s", waiting->share.signature->name,
                number_as_duration(waiting->excess_ns).text);
}

static void write_reason(FILE *line, const struct reason *reason)
{
    static const char *const doings[] = {[REASON_RUNNING] = "running",
                                         [REASON_LOCK] = "waiting for a lock",
                                         [REASON_SLEEP] = "asleep",
                                         [REASON_IO] = "waiting for I/O",
                                         [REASON_PAGE_FAULTS] = "in page faults",
                                         [REASON_PREEMPTED] = "preempted, waiting for a core",
                                         [REASON_BLOCKED] = "blocked"};
    fprintf(line, "; %s more %s", number_as_duration(reason->excess_ns).text, doings[reason->kind]);
    if (reason->kind == REASON_PAGE_FAULTS)
        fprintf(line, " (%s more of them)", number_as_count(reason->page_faults).text);
    if (reason->waited_on)
        fprintf(line, " on %s", reason->waited_on);
    if (reason->place)
        fprintf(line, ", in %s", reason->place);
    if (reason->kind != REASON_PREEMPTED && reason->preempted_ns > reason->excess_ns / 4)
        fprintf(line, ", and %s without a core", number_as_duration(reason->preempted_ns).text);
}

static bool is_one_busy_draw(const struct suspect *suspect)
{
    const struct finding *finding = &suspect->main;
    return finding->cause == CAUSE_DRIVER && finding->share.signature &&
           finding->share.signature->call_class == TRACE_CLASS_DRAW && suspect->wait.ns >= 0 &&
           suspect->slow.row.calls > 1 &&
           finding->share.longest_ns - suspect->wait.ns > finding->excess_ns / 4;
}

char *wording_explain(struct tracker *tracker, const struct suspect *suspect,
                      const struct reason *reason)
{
    char *text = NULL;
    size_t size;
    FILE *line = open_memstream(&text, &size);
    if (!line)
        return NULL;
    write_finding(line, tracker, &suspect->main);
    if (is_one_busy_draw(suspect))
        fputs(" (on the CPU: perhaps a shader compile for new state)", line);
    if (suspect->main.cause == CAUSE_GPU || suspect->main.cause == CAUSE_DRIVER_THREAD) {
        write_held_call(line, suspect);
    } else if (suspect->second.cause == CAUSE_GPU) {
        fputs("; perhaps for ", line);
        write_finding(line, tracker, &suspect->second);
        fputs(", by timers that may be off (try --gpu isolate)", line);
    } else if (suspect->second.cause) {
        fputs(suspect->second.cause == CAUSE_OTHER_THREAD ? "; " : "; also ", line);
        write_finding(line, tracker, &suspect->second);
    }
    if (reason->kind && suspect->main.cause != CAUSE_GPU)
        write_reason(line, reason);
    if (suspect->main.share.signature)
        fprintf(line, " [call %" PRIu64 "]", suspect->main.share.call);
    if (!fclose(line))
        return text;
    free(text);
    return NULL;
}
