#include "diff/drivers.h"

#include <inttypes.h>
#include <stdlib.h>

#include "attribution/tracker.h"
#include "cli/progress.h"
#include "stream/message.h"

/* False if a replay ends before the trace does. */
static bool compare_frame(struct driver_diff *diff, bool is_chosen)
{
    struct replayer *sides = diff->pair.sides;
    for (size_t i = 0; i < 2; i++)
        replayer_ask(&sides[i], 1, is_chosen);
    for (size_t i = 0; i < 2; i++)
        sides[i].lost |= !replayer_await(&sides[i]);
    if (pair_is_lost(&diff->pair) || (!sides[0].picture.pixels && !sides[1].picture.pixels))
        return !pair_is_lost(&diff->pair);
    diff->compared++;
    diff->difference = picture_compare(&sides[0].picture, &sides[1].picture, diff->tolerance);
    diff->differs = picture_differs(&diff->difference);
    for (size_t i = 0; diff->differs && i < 2; i++)
        if (sides[i].picture.pixels)
            picture_copy(&diff->pictures[i], &sides[i].picture);
    return true;
}

/* Two runs on one driver prove nothing, so that is an error unless they differ all the same. */
static bool check_drivers(struct driver_diff *diff)
{
    for (size_t i = 0; i < 2; i++) {
        const struct replayer *side = &diff->pair.sides[i];
        struct trace_error reason;
        memcpy(diff->renderers[i], side->report.renderer, sizeof diff->renderers[i]);
        diff->flawed[i] = side->report.flawed;
        if (replayer_check_driver(side, &diff->pair.drivers[i], &reason))
            continue;
        if (!diff->differs)
            return trace_fail(diff->pair.error, "%s", reason.message);
        message_warning("%s", reason.message);
    }
    return true;
}

bool driver_diff_find_frame(struct driver_diff *diff, struct trace_reader *reader, uint64_t *frame)
{
    struct pair *pair = &diff->pair;
    uint64_t total = trace_reader_summary(reader)->frames, played = 0;
    bool going = pair_start(pair, false);
    trace_reader_seek_call(reader, 0);
    for (const struct trace_call *call; going && !diff->differs &&
                                        (call = trace_reader_next(reader)) &&
                                        call->frame <= cli_ranges_last(diff->frames);) {
        if (!(call->flags & TRACE_RECORD_SWAP))
            continue;
        *frame = call->frame;
        going = compare_frame(diff, cli_ranges_contain(diff->frames, *frame));
        cli_progress_show("comparing frames", ++played, total);
    }
    cli_progress_clear();
    for (size_t i = 0; going && !played && i < 2; i++)
        replayer_play(&pair->sides[i], 1, false);
    going = going && (pair_is_lost(pair) || check_drivers(diff));
    for (size_t i = 0; going && i < 2; i++)
        if (!pair->sides[i].report.renderer[0])
            pair->sides[i].lost = true;
    return pair_finish(pair, diff->compared || !played) && going;
}

static bool find_readback(struct driver_diff *diff, uint32_t *shown)
{
    const struct writes *writes = &diff->writes;
    bool started = pair_start(&diff->pair, true);
    for (uint32_t i = 1; started && !diff->differs && i < writes->count; i++) {
        const struct write *write = &writes->items[i];
        if (!write->is_shown || !cli_ranges_contain(diff->frames, write->frame))
            continue;
        struct probe_subject subject = writes->resources[write->resource].subject;
        struct contents contents[2] = {0};
        pair_read(&diff->pair, write->moment, subject, contents);
        uint64_t faults = contents_count_faults(&contents[0], &contents[1],
                                                subject.kind == PROBE_BUFFER, diff->tolerance);
        diff->compared++;
        if ((diff->differs = faults > 0)) {
            struct origin whole = {.part = contents[0].parts[0].header};
            origin_depict(&whole, contents);
            memcpy(diff->pictures, whole.pictures, sizeof diff->pictures);
            diff->difference =
                picture_compare(&whole.pictures[0], &whole.pictures[1], diff->tolerance);
            diff->difference.differing = faults;
            diff->difference.likeness = PICTURE_DIFFERENT;
            *shown = i;
        }
        contents_free(&contents[0]);
        contents_free(&contents[1]);
    }
    return pair_finish(&diff->pair, false) && started;
}

/* A label may come after the call. */
static bool name_scope(struct driver_diff *diff, struct trace_reader *reader)
{
    struct tracker *tracker = tracker_create(reader);
    if (!tracker)
        return false;
    struct scope own = {0};
    trace_reader_seek_call(reader, 0);
    const struct trace_call *call;
    for (uint64_t record = 0; (call = trace_reader_next(reader)); record++) {
        const struct scope *scope = tracker_follow(tracker, call);
        if (PROBE_AFTER(record) == (diff->first->moment | 1))
            own = *scope;
    }
    tracker_finish(tracker);
    struct passes *passes = tracker_passes(tracker);
    uint32_t pass = passes_settle(passes, own.pass);
    if (pass != PASS_NONE)
        diff->pass = strdup(passes_name(passes, pass));
    if (own.program != PROGRAM_NONE)
        diff->program = strdup(programs_name(tracker_programs(tracker), own.program));
    tracker_destroy(tracker);
    return true;
}

bool driver_diff_run(struct driver_diff *diff, struct trace_reader *reader)
{
    struct trace_error *error = diff->pair.error;
    struct writes *writes = &diff->writes;
    uint64_t frame = 0;
    if (!driver_diff_find_frame(diff, reader, &frame))
        return false;
    diff->by_readbacks = !diff->compared;
    bool whole = (!diff->differs && !diff->by_readbacks) ||
                 writes_find(writes, reader, diff->by_readbacks ? WRITES_READ_BACK : frame);
    if (trace_reader_damage(reader))
        return trace_fail(error, "%s", trace_reader_damage(reader));
    if (!whole)
        return trace_fail(error, "out of memory");
    uint32_t shown = (uint32_t)writes->count - 1;
    if (diff->by_readbacks && !find_readback(diff, &shown))
        return false;
    if (!diff->compared)
        return trace_fail(error, "%s %s, so there is nothing to compare", diff->pair.trace,
                          diff->frames->count ? "shows nothing in those frames"
                                              : "neither shows, draws nor reads back anything");
    if (!diff->differs && diff->flawed[0] && diff->flawed[1])
        return trace_fail(error,
                          "%s cannot be replayed in full on either driver, so it proves nothing "
                          "that they show the same",
                          diff->pair.trace);
    if (!diff->differs)
        return true;
    if (!writes->items[shown].is_shown)
        return trace_fail(error, "frame %" PRIu64 " differs, but its surface is not known", frame);
    if (!cause_find(&diff->pair, writes, shown, diff->tolerance, &diff->cause))
        return false;
    diff->shown = &writes->items[shown];
    diff->first = &writes->items[diff->cause.origin.write];
    diff->shown_resource = &writes->resources[diff->shown->resource];
    diff->resource = &writes->resources[diff->first->resource];
    return name_scope(diff, reader) || trace_fail(error, "out of memory");
}

void driver_diff_free(struct driver_diff *diff)
{
    for (size_t i = 0; i < 2; i++) {
        free(diff->pictures[i].pixels);
        free(diff->cause.origin.pictures[i].pixels);
    }
    free(diff->pass);
    free(diff->program);
    writes_free(&diff->writes);
}
