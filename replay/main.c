#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check/errors.h"
#include "cli/options.h"
#include "doctor/doctor.h"
#include "folder.h"
#include "inspect/inspection.h"
#include "inspect/probes.h"
#include "picture/difference.h"
#include "play/crash.h"
#include "play/interrupt.h"
#include "play/player.h"
#include "profile/profile.h"
#include "summary.h"
#include "trace/location.h"
#include "trim/excerpt.h"

static struct replay_settings settings = {.loops = 1};
static int gpu_mode = GL_TIMER_AUTO;
static bool doctor;

static const struct cli_option options[] = {
    {"snapshots", "DIR", "write each frame as DIR/000000.png and so on",
     .text = &settings.snapshots},
    {"verify", NULL, "compare each glReadPixels result and frame hash with the recorded one",
     .flag = &settings.verify},
    {"reference", "DIR", "verify each frame against the --snapshots of another replay",
     .text = &settings.reference},
    {"tolerance", "LEVELS",
     "verifying forgives so many levels of 255, and edges that moved by a pixel (default 0: exact)",
     .count = &settings.tolerance},
    {"differences", "DIR",
     "write both pictures and their difference for frames that fail to verify",
     .text = &settings.differences},
    {"strict", NULL, "fail if there was nothing to verify", .flag = &settings.strict},
    {"profile", "FILE", "write a trace with this driver's times, under the same call numbers",
     .text = &settings.profile},
    {"gpu", "MODE", "what --profile gives GPU times to", gl_timer_mode_names, .choice = &gpu_mode},
    {"thumbnails", NULL, "put a few tiny pictures in the profile, to compare drivers by",
     .flag = &settings.thumbnails},
    {"keep-data", NULL, "copy textures and buffers into the profile, so that it replays by itself",
     .flag = &settings.keep_data},
    {"note", "KEY=VALUE", "put a note in the profile", .list = &settings.notes},
    {"frames", "RANGE", "snapshot, verify and profile only these frames, and stop after the last",
     .ranges = &settings.frames},
    {"loop", "N", "play the trace, or the frames of --frames, N times; the last is profiled",
     .count = &settings.loops},
    {"headless", NULL, "draw offscreen through EGL, with no X server", .flag = &settings.headless},
    {"quiet", NULL, "print only problems and the result of --verify", .letter = 'q',
     .flag = &settings.quiet},
    {"turns", "DESCRIPTOR", "for tracedump: play only when told to, through this socket",
     .count = &settings.turns},
    {"probes", NULL, "for tracedump diff: with --turns, stop at calls to show what they wrote",
     .flag = &settings.probes},
    {"errors", "FILE", "list the calls that raise a GL error, and the draws that read amiss",
     .text = &settings.errors},
    {"patience", "SECONDS", "give up a call that takes so long, and name it",
     .number = &settings.patience_seconds},
    {"reads", "FILE", "for tracedump reduce: with --errors, list what draws read of buffers",
     .text = &settings.reads},
    {"halt", "CALL", "for tracedump reduce: with --errors or --excerpt, end without making it",
     .count = &settings.halt},
    {"excerpt", "FILE", "for tracedump trim: write the chosen frames after a snapshot",
     .text = &settings.excerpt},
    {"digests", "FILE", "for tracedump trim: list a hash of each picture of the chosen frames",
     .text = &settings.digests},
    {"calls", "RANGE", "narrow those two to these calls", .ranges = &settings.calls},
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
    .options = {options, replay_inspection_options},
};

static bool check_trace(const struct trace_reader *reader, struct trace_error *error)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    const char *obstacle = trace_reader_note(reader, TRACE_NOTE_UNREPLAYABLE);
    if (settings.profile && trace_output_overlaps(settings.profile, true, settings.path))
        return trace_fail(error, "the profile, or its sidecar, would replace a part of %s itself",
                          settings.path);
    if (obstacle)
        return trace_fail(error, "%s cannot be replayed: %s", settings.path, obstacle);
    if (!summary->calls)
        return trace_fail(error, "%s has no calls", settings.path);
    /* An excerpt may be of the calls after the last swap. */
    uint64_t frame_end = summary->frame_end + (settings.excerpt || settings.digests);
    const struct cli_range *range = cli_ranges_from(&settings.frames, summary->first_frame);
    if (settings.frames.count && (!range || range->first >= frame_end))
        return trace_fail(
            error, "%s has no frame %" PRIu64 ": it has %" PRIu64 ", counted from %" PRIu64,
            settings.path, settings.frames.items[0].first, summary->frames, summary->first_frame);
    if ((settings.excerpt && trace_output_overlaps(settings.excerpt, true, settings.path)) ||
        (settings.errors && trace_output_overlaps(settings.errors, false, settings.path)) ||
        (settings.reads && trace_output_overlaps(settings.reads, false, settings.path)) ||
        (settings.digests && trace_output_overlaps(settings.digests, false, settings.path)))
        return trace_fail(error, "the output would replace %s itself", settings.path);
    return true;
}

static bool is_same_folder(const char *one, const char *other)
{
    struct stat first, second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static enum cli_status fail(const char *message)
{
    replay_say("%s", message);
    return STATUS_ERROR;
}

static enum cli_status play(struct replay *replay)
{
    struct trace_error error;
    if ((settings.snapshots && !replay_make_folder(settings.snapshots, &error)) ||
        (settings.differences && !replay_make_folder(settings.differences, &error)))
        return fail(error.message);
    if (settings.profile &&
        !(replay->profile = replay_profile_create(&settings, replay->reader, &error)))
        return fail(error.message);
    if (settings.probes)
        replay_probes_start(replay);
    if ((settings.excerpt && !replay_excerpt_start(replay, &error)) ||
        (settings.errors && !replay_errors_start(replay, &error)))
        return fail(error.message);
    if (!replay_inspection_start(replay, &error))
        return fail(error.message);
    if (settings.digests && !(replay->digests = fopen(settings.digests, "we"))) {
        replay_say("cannot write %s: %s", settings.digests, strerror(errno));
        return STATUS_ERROR;
    }

    if (replay->profile)
        replay_interrupt_catch();
    replay_crash_watch(replay, STATUS_CHECK_FAILED);
    replay_play(replay);
    replay_crash_watch(NULL, 0);

    bool whole = !replay->profile || replay_profile_finish(replay->profile, replay->reader, &error);
    if (settings.excerpt)
        whole &= replay_excerpt_finish(replay, &error);
    if (settings.errors)
        whole &= replay_errors_finish(replay, &error);
    whole &= replay_inspection_finish(replay, &error);
    if (replay->digests && fclose(replay->digests))
        whole = trace_fail(&error, "cannot write %s: %s", settings.digests, strerror(errno));
    const char *damage = trace_reader_damage(replay->reader);
    if (damage || !whole)
        replay_say("%s", damage ? damage : error.message);
    enum cli_status status = replay_summarize(replay);
    return damage || !whole || fflush(stdout) ? STATUS_ERROR : status;
}

/* A profile leaves its bulk data to the trace that it was made from, which plays in its place. */
static struct trace_reader *open_trace(struct trace_error *error)
{
    static char path[PATH_MAX];
    struct trace_reader *reader = trace_reader_open(settings.path, error);
    const char *noted = reader ? trace_reader_note(reader, TRACE_NOTE_DATA_IN) : NULL;
    if (!noted ||
        (settings.profile && trace_output_overlaps(settings.profile, true, settings.path)))
        return reader;
    struct trace_reader *source = trace_reader_open(noted, error);
    const char *uuid = trace_reader_note(reader, TRACE_NOTE_SOURCE);
    if (source && uuid && strcmp(uuid, replay_profile_uuid_of(source).text) == 0) {
        snprintf(path, sizeof path, "%s", noted);
        settings.path = path;
        trace_reader_close(reader);
        return source;
    }
    if (source)
        trace_reader_close(source);
    return reader;
}

static void warn_of_snapshots(const struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    const char *trimmed = trace_reader_note(reader, TRACE_NOTE_TRIMMED);
    bool is_exact = trimmed && !strncmp(trimmed, "exact\t", strlen("exact\t"));
    for (size_t i = 0; i < count; i++) {
        if (!strcmp(notes[i].key, TRACE_NOTE_NOT_CAPTURED) && !is_exact)
            replay_say("warning: its snapshot lacks %s", notes[i].value);
        if (!strcmp(notes[i].key, TRACE_NOTE_WARNING) &&
            !strcmp(notes[i].value, TRACE_WARNING_INEXACT))
            replay_say("warning: %s", notes[i].value);
    }
}

static enum cli_status replay_file(void)
{
    struct trace_error error;
    struct trace_reader *reader = open_trace(&error);
    if (!reader)
        return fail(error.message);
    const struct trace_summary *summary = trace_reader_summary(reader);
    for (size_t i = 0; i < summary->warning_count; i++)
        replay_say("warning: %s", summary->warnings[i]);
    warn_of_snapshots(reader);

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
    if ((settings.thumbnails || settings.keep_data || settings.notes.count) && !settings.profile)
        return cli_refuse(&page, "--thumbnails, --keep-data and --note each needs --profile");
    if (settings.calls.count && !settings.excerpt && !settings.digests)
        return cli_refuse(&page, "--calls needs --excerpt or --digests");
    if (settings.probes && (!settings.turns || settings.excerpt))
        return cli_refuse(&page, "--probes needs --turns, and no --excerpt");
    if (settings.errors && (settings.probes || settings.excerpt))
        return cli_refuse(&page, "--errors goes with neither --probes nor --excerpt");
    if ((settings.reads || (settings.halt && !settings.excerpt)) && !settings.errors)
        return cli_refuse(&page, "--reads and --halt each needs --errors");
    if (settings.excerpt && settings.loops > 1)
        return cli_refuse(&page, "--excerpt plays the trace once");
    settings.verify |= settings.reference != NULL;
    if ((settings.tolerance || settings.differences || settings.strict) && !settings.verify)
        return cli_refuse(&page, "--tolerance, --differences and --strict each needs --verify");
    if (settings.tolerance > PICTURE_MAX_TOLERANCE)
        return cli_refuse(&page, "--tolerance is at most %d", PICTURE_MAX_TOLERANCE);
    if (settings.reference && access(settings.reference, R_OK | X_OK) != 0)
        return cli_refuse(&page, "--reference: %s: %s", settings.reference, strerror(errno));
    if (settings.reference && settings.snapshots &&
        is_same_folder(settings.reference, settings.snapshots))
        return cli_refuse(&page, "--snapshots would replace the pictures of --reference");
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
    replay_interrupt_obey();
    return status;
}
