#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "command.h"
#include "input/source.h"
#include "output/diff/drivers.h"
#include "stream/message.h"
#include "summary/overview.h"

#define UNSET UINT64_MAX

static struct cli_list driver_texts;
static struct cli_ranges frames;
static uint64_t tolerance = UNSET;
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
    struct driver_diff diff = {.pair = {path, drivers, headless, &error},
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
        (invocation->format == FORMAT_JSON ? driver_diff_print_json : driver_diff_print_text)(
            invocation->out, &diff, &images);
        status = diff.differs ? STATUS_CHECK_FAILED : STATUS_OK;
    }
    driver_diff_free(&diff);
    source_discard(source);
    return status;
}

static int run(const struct invocation *invocation)
{
    if (driver_texts.count != 2)
        return cli_refuse(invocation->page, "give one trace and two --driver options");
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
    .usage = "FILE --driver A --driver B [OPTION]...",
    .description =
        "With two drivers, replays the trace on both up to the first frame that looks different, "
        "and names the first call whose result differs and leads to that picture. It may be off "
        "screen, in a mip level or a buffer, or many frames earlier.\n"
        "The exit status is 1 if there is a difference.",
    .examples = "tracedump diff game.trace --driver old: --driver new:/opt/mesa-main",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
