#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "cli/options.h"
#include "doctor/doctor.h"
#include "play/crash.h"
#include "play/player.h"
#include "profile/profile.h"
#include "summary.h"

static struct replay_settings settings = {.loops = 1};
static int gpu_mode = GL_TIMER_DRAW;
static bool doctor;

static const struct cli_option options[] = {
    {"snapshots", "DIR", "write each frame as DIR/000000.png and so on",
     .text = &settings.snapshots},
    {"verify", NULL, "compare each glReadPixels result and frame hash with the recorded one",
     .flag = &settings.verify},
    {"profile", "FILE", "write a trace with this driver's times, under the same call numbers",
     .text = &settings.profile},
    {"gpu", "MODE", "what --profile gives GPU times to", gl_timer_mode_names, .choice = &gpu_mode},
    {"thumbnails", NULL, "put a few tiny pictures in the profile, to compare drivers by",
     .flag = &settings.thumbnails},
    {"frames", "RANGE", "snapshot, verify and profile only these frames, and stop after the last",
     .ranges = &settings.frames},
    {"loop", "N", "play the trace, or the frames of --frames, N times; the last is profiled",
     .count = &settings.loops},
    {"headless", NULL, "draw offscreen through EGL, with no X server", .flag = &settings.headless},
    {"quiet", NULL, "print only problems and the result of --verify", .letter = 'q',
     .flag = &settings.quiet},
    {"doctor", NULL, "in place of a trace, run the workload of tracedump doctor", .flag = &doctor},
    {0},
};

static const struct cli_page page = {
    .name = "tracereplay",
    .summary = "run a trace's calls again, on any driver",
    .usage = "FILE [options]",
    .description =
        "Plays the trace as fast as the driver goes, with no vsync. The driver is the one that "
        "the environment selects.\n"
        "The exit status is 1 if a picture differs, the driver lacks something or a call cannot "
        "be replayed, and 2 if the trace is unreadable, empty or not replayable.\n"
        "A replay hands the trace's shaders and data to the driver. Treat a stranger's trace as "
        "you would a stranger's program.",
    .examples = "# Does another driver draw the same?\n"
                "GALLIUM_DRIVER=softpipe tracereplay game.trace --snapshots softpipe\n"
                "# Time frames 100 to 200, after two rounds of warming up\n"
                "tracereplay game.trace --frames 100-200 --loop 3 --profile timed.trace",
    .options = {options},
};

static bool is_same_file(const char *one, const char *other)
{
    struct stat first, second;
    return !stat(one, &first) && !stat(other, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool check_trace(const struct trace_reader *reader, struct trace_error *error)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    const char *obstacle = trace_reader_note(reader, TRACE_NOTE_UNREPLAYABLE);
    if (obstacle)
        return trace_fail(error, "%s cannot be replayed: %s", settings.path, obstacle);
    if (!summary->calls)
        return trace_fail(error, "%s has no calls", settings.path);
    if (settings.frames.count && settings.frames.items[0].first >= summary->frames)
        return trace_fail(error, "%s has no frame %" PRIu64 ": it has %" PRIu64 ", counted from 0",
                          settings.path, settings.frames.items[0].first, summary->frames);
    if (settings.profile && is_same_file(settings.profile, settings.path))
        return trace_fail(error, "the profile would replace %s itself", settings.path);
    return true;
}

static bool make_folder(const char *path, struct trace_error *error)
{
    char partial[PATH_MAX];
    size_t end = 0;
    do {
        end += strspn(path + end, "/");
        end += strcspn(path + end, "/");
        snprintf(partial, sizeof partial, "%.*s", (int)end, path);
        if (mkdir(partial, 0777) && errno != EEXIST)
            return trace_fail(error, "cannot create %s: %s", partial, strerror(errno));
    } while (path[end]);
    return true;
}

static enum cli_status fail(const char *message)
{
    replay_say("%s", message);
    return STATUS_ERROR;
}

static enum cli_status play(struct replay *replay)
{
    struct trace_error error;
    if (settings.snapshots && !make_folder(settings.snapshots, &error))
        return fail(error.message);
    if (settings.profile &&
        !(replay->profile = replay_profile_create(&settings, replay->reader, &error)))
        return fail(error.message);

    replay_crash_watch(replay, STATUS_CHECK_FAILED);
    replay_play(replay);
    replay_crash_watch(NULL, 0);

    bool whole = !replay->profile || replay_profile_finish(replay->profile, replay->reader, &error);
    const char *damage = trace_reader_damage(replay->reader);
    if (damage || !whole)
        replay_say("%s", damage ? damage : error.message);
    enum cli_status status = replay_summarize(replay);
    return damage || !whole || fflush(stdout) ? STATUS_ERROR : status;
}

static enum cli_status replay_file(void)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(settings.path, &error);
    if (!reader)
        return fail(error.message);
    const struct trace_summary *summary = trace_reader_summary(reader);
    for (size_t i = 0; i < summary->warning_count; i++)
        replay_say("warning: %s", summary->warnings[i]);

    enum cli_status status;
    struct replay *replay;
    if (!check_trace(reader, &error)) {
        status = fail(error.message);
    } else if (!(replay = replay_create(&settings, reader))) {
        status = fail("out of memory");
    } else {
        status = play(replay);
        replay_destroy(replay);
    }
    trace_reader_close(reader);
    return status;
}

static int run(const struct cli_operands *operands)
{
    if (doctor)
        return operands->count ? cli_refuse(&page, "--doctor takes no trace")
                               : replay_doctor(settings.headless);
    if (operands->count != 1)
        return cli_refuse(&page, "give one trace file");
    if (!settings.loops)
        return cli_refuse(&page, "--loop must be at least 1");
    if (settings.thumbnails && !settings.profile)
        return cli_refuse(&page, "--thumbnails needs --profile");
    settings.path = operands->items[0];
    settings.gpu = (enum gl_timer_mode)gpu_mode;
    return replay_file();
}

int main(int argc, char **argv)
{
    struct cli_operands operands;
    enum cli_outcome outcome = cli_parse(&page, argc, argv, &operands);
    int status = outcome == CLI_PROCEED    ? run(&operands)
                 : outcome == CLI_ANSWERED ? STATUS_OK
                                           : STATUS_ERROR;
    cli_release(&page);
    return status;
}
