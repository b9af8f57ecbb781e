#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "command.h"
#include "input/source.h"
#include "output/diff/drivers.h"
#include "output/diff/traces.h"
#include "stream/message.h"
#include "summary/overview.h"

#define UNSET UINT64_MAX
#define DEFAULT_LIMIT 1000

static struct cli_list driver_texts;
static struct cli_ranges frames;
static uint64_t tolerance = UNSET, limit = UNSET;
static const char *folder;
static bool headless;

static const struct cli_option options[] = {
    DRIVER_OPTION(driver_texts, "give two"),
    {"frames", "RANGE", "compare only these frames", .ranges = &frames},
    {"tolerance", "LEVELS",
     "forgive so many levels of 255, and edges that moved by a pixel (default 3; 0 is exact)",
     .count = &tolerance},
    {"images", "DIR", "where the pictures go (default glxtrace-diff)", .text = &folder},
    {"headless", NULL, "replay offscreen through EGL, with no X server", .flag = &headless},
    {"limit", "N", "of two traces, list so many differences (default 1000; 0 is all)",
     .count = &limit},
    {0},
};

static void write_pictures(const struct driver_diff *diff, const struct diff_images *images,
                           char *stem, const struct picture pictures[2])
{
    struct trace_error error;
    if (!picture_write_difference(stem, images->names[0], &pictures[0], images->names[1],
                                  &pictures[1], diff->tolerance, &error)) {
        message_warning("%s", error.message);
        stem[0] = '\0';
    }
}

static void write_images(const struct driver_diff *diff, struct diff_images *images)
{
    const char *place = folder ? folder : "glxtrace-diff";
    if (!diff->pictures[0].pixels && !diff->pictures[1].pixels &&
        !diff->cause.origin.pictures[0].pixels)
        return;
    if (mkdir(place, 0777) && errno != EEXIST) {
        message_warning("cannot create %s for the pictures: %s", place, strerror(errno));
        return;
    }
    for (size_t i = 0; i < 2; i++)
        snprintf(images->names[i], sizeof images->names[i], "%c-%s", "ab"[i],
                 diff -> pair.drivers[i].name);
    snprintf(images->shown, sizeof images->shown, "%s/frame-%06" PRIu64, place, diff->shown->frame);
    snprintf(images->result, sizeof images->result, "%s/call-%" PRIu64, place, diff->first->call);
    write_pictures(diff, images, images->shown, diff->pictures);
    write_pictures(diff, images, images->result, diff->cause.origin.pictures);
}

static int compare_drivers(const struct invocation *invocation, const struct driver drivers[2])
{
    const char *path = invocation->operands[0];
    struct source *source = source_open(path, NULL, NULL);
    if (!source)
        return STATUS_ERROR;
    struct trace_error error;
    struct driver_diff diff = {.pair = {path, drivers, headless, .error = &error},
                               .tolerance = tolerance == UNSET ? PICTURE_DEFAULT_TOLERANCE
                                                               : (unsigned)tolerance,
                               .frames = &frames};
    const char *obstacle = overview_replay_obstacle(source_reader(source));
    int status;
    if (obstacle) {
        status = message_error("%s cannot be replayed: %s", path, obstacle);
    } else if (!driver_diff_run(&diff, source_reader(source))) {
        status = message_error("%s", error.message);
    } else {
        struct diff_images images = {0};
        write_images(&diff, &images);
        if (diff.pair.unreadable)
            message_warning(
                "some results could not be read from a driver, and were taken to be alike");
        (invocation->format == FORMAT_JSON ? driver_diff_print_json : driver_diff_print_text)(
            invocation->out, &diff, &images);
        status = diff.differs ? STATUS_CHECK_FAILED : STATUS_OK;
    }
    driver_diff_free(&diff);
    source_discard(source);
    return status;
}

static int list_edits(const struct invocation *invocation, struct source *sources[2])
{
    struct trace_diff diff = {.readers = {source_reader(sources[0]), source_reader(sources[1])},
                              .request.frames = &frames,
                              .limit = limit == UNSET ? DEFAULT_LIMIT
                                       : limit        ? limit
                                                      : UINT64_MAX};
    for (size_t i = 0; i < 2; i++) {
        const char *mode = trace_reader_note(diff.readers[i], TRACE_NOTE_MODE);
        bool lacks_data = (mode && strcmp(mode, "full") != 0) ||
                          trace_reader_note(diff.readers[i], TRACE_NOTE_DATA_IN);
        if (lacks_data)
            message_warning("%s lacks the data of uploads, so only their sizes are compared",
                            invocation->operands[i]);
        diff.request.sizes_only |= lacks_data;
    }
    int status = STATUS_ERROR;
    bool whole = trace_diff_run(&diff);
    if (whole && frames.count && !diff.same && !diff.differing_frames)
        message_error("neither trace has such frames");
    else if (whole && trace_diff_print(invocation->out, &diff, invocation->format == FORMAT_JSON))
        status = diff.differing_frames ? STATUS_CHECK_FAILED : STATUS_OK;
    else if (!trace_reader_damage(diff.readers[0]) && !trace_reader_damage(diff.readers[1]))
        message_out_of_memory();
    trace_diff_free(&diff);
    return status;
}

static int compare_traces(const struct invocation *invocation)
{
    if (driver_texts.count || tolerance != UNSET || folder || headless)
        return cli_refuse(invocation->page, "two traces are compared without a replay, and so take "
                                            "no --driver, --tolerance, --images or --headless");
    struct source *sources[2] = {source_open(invocation->operands[0], NULL, NULL)};
    sources[1] = sources[0] ? source_open(invocation->operands[1], NULL, NULL) : NULL;
    int status = sources[1] ? list_edits(invocation, sources) : STATUS_ERROR;
    for (size_t i = 0; i < 2; i++)
        if (sources[i] && source_close(sources[i]) != STATUS_OK)
            status = STATUS_ERROR;
    return status;
}

static int run(const struct invocation *invocation)
{
    if (invocation->operand_count == 2)
        return compare_traces(invocation);
    if (driver_texts.count != 2)
        return cli_refuse(invocation->page, "give two traces, or one and two --driver options");
    if (limit != UNSET)
        return cli_refuse(invocation->page, "--limit is for two traces");
    if (tolerance != UNSET && tolerance > PICTURE_MAX_TOLERANCE)
        return cli_refuse(invocation->page, "--tolerance is at most %d", PICTURE_MAX_TOLERANCE);
    struct driver drivers[2] = {0};
    int status = drivers_parse(drivers, &driver_texts, invocation->page);
    if (status == STATUS_OK)
        status = compare_drivers(invocation, drivers);
    driver_free(&drivers[0]);
    driver_free(&drivers[1]);
    return status;
}

const struct command command_diff = {
    .name = "diff",
    .summary = "find where two drivers, or two traces, differ",
    .usage = "FILE --driver A --driver B [OPTION]...\nFILE FILE [OPTION]...",
    .description =
        "With two drivers, replays the trace on both up to the first frame that looks different, "
        "and names the first call whose result differs and leads to that picture. It may be off "
        "screen, in a mip level or a buffer, or many frames earlier.\n"
        "With two traces, aligns their calls frame by frame, and lists those that are added (+), "
        "removed (-) and changed (< and >). Addresses and the numbering of objects do not count.\n"
        "The exit status is 1 if there is a difference.",
    .examples = "tracedump diff game.trace --driver old: --driver new:/opt/mesa-main\n"
                "tracedump diff before.trace after.trace --frames 200",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
