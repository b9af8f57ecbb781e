#include "profile/log.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "collections/array.h"
#include "collections/hash.h"
#include "gl/threaded.h"
#include "play/interrupt.h"
#include "trace/facts.h"

static FILE *open_log(const char *beside)
{
    char path[PATH_MAX + 8];
    snprintf(path, sizeof path, "%s.XXXXXX", beside);
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    return fdopen(descriptor, "w+");
}

static void release(struct replay_profile *profile)
{
    if (profile->entries)
        fclose(profile->entries);
    if (profile->samples)
        fclose(profile->samples);
    map_free(&profile->drivers);
    free(profile->notes);
    free(profile);
}

struct replay_uuid replay_profile_uuid_of(const struct trace_reader *source)
{
    const struct trace_summary *summary = trace_reader_summary(source);
    struct replay_uuid uuid;
    for (size_t i = 0; i < sizeof summary->uuid; i++)
        sprintf(uuid.text + 2 * i, "%02x", summary->uuid[i]);
    return uuid;
}

static void note_fact(void *profile, const char *key, const char *value)
{
    replay_profile_note(profile, key, value);
}

static void note_settings(struct replay_profile *profile)
{
    const struct replay_settings *settings = profile->settings;
    for (size_t i = 0; i < settings->notes.count; i++) {
        const char *text = settings->notes.items[i];
        int length = (int)strcspn(text, "=");
        char key[64];
        snprintf(key, sizeof key, "%.*s", length, text);
        replay_profile_note(profile, key, text + length + (text[length] != '\0'));
    }
    if (settings->snapshots)
        replay_profile_note(profile, TRACE_NOTE_SNAPSHOTS, settings->snapshots);
}

static void note_origin(struct replay_profile *profile, const struct trace_reader *source)
{
    replay_profile_note(profile, TRACE_NOTE_ORIGIN, "replay");
    replay_profile_note(profile, TRACE_NOTE_SOURCE, replay_profile_uuid_of(source).text);
    replay_profile_note(profile, TRACE_NOTE_MODE, "full");
    replay_profile_note(profile, TRACE_NOTE_GPU_MODE, gl_timer_mode_names[profile->settings->gpu]);
    const struct cli_ranges *frames = &profile->settings->frames;
    if (frames->count > 1 || (frames->count && frames->items[0].first))
        replay_profile_note(profile, TRACE_NOTE_UNREPLAYABLE,
                            "it is a profile of only some frames");
}

struct replay_profile *replay_profile_create(const struct replay_settings *settings,
                                             const struct trace_reader *source,
                                             struct trace_error *error)
{
    struct replay_profile *profile = calloc(1, sizeof *profile);
    if (!profile) {
        trace_fail(error, "out of memory");
        return NULL;
    }
    profile->settings = settings;
    profile->drivers = MAP_OF(char, 1024);
    size_t size;
    const char *schema = trace_schema_text(trace_reader_schema(source), &size);
    if (!(profile->entries = open_log(settings->profile)) ||
        !(profile->samples = open_log(settings->profile)))
        trace_fail(error, "cannot write %s: %s", settings->profile, strerror(errno));
    else
        profile->writer = trace_writer_create(settings->profile, schema, size, true, error);
    if (!profile->writer) {
        release(profile);
        return NULL;
    }
    trace_writer_measures_waits(profile->writer);
    note_origin(profile, source);
    note_settings(profile);
    trace_facts_of_machine(note_fact, profile);
    return profile;
}

static struct profile_moment now(void)
{
    return (struct profile_moment){trace_ticks(), trace_monotonic_ns()};
}

bool replay_profile_finish(struct replay_profile *profile, struct trace_reader *source,
                           struct trace_error *error)
{
    profile->ended = now();
    fwrite(profile->pending, sizeof *profile->pending,
           profile->entry_count % PROFILE_PENDING_ENTRIES, profile->entries);
    bool logged = !fflush(profile->entries) && !ferror(profile->entries) &&
                  !fflush(profile->samples) && !ferror(profile->samples);
    if (replay_interruption)
        replay_profile_note(profile, TRACE_NOTE_WARNING,
                            "the replay was interrupted, so this profile ends early");
    const char *failure = NULL;
    if (!logged)
        failure = "its times could not be logged";
    else if (replay_interruption && !profile->entry_count)
        failure = "the replay was interrupted before anything was measured";
    else if (!profile_write_calls(profile, source))
        failure = "the trace could not be read again";
    if (failure)
        trace_writer_discard(profile->writer);
    bool written =
        failure ? trace_fail(error, "cannot write %s: %s", profile->settings->profile, failure)
                : trace_writer_close(profile->writer, error);
    release(profile);
    return written;
}

void replay_profile_note(struct replay_profile *profile, const char *key, const char *value)
{
    trace_writer_note(profile->writer, key, value);
}

static int note_module(struct dl_phdr_info *module, size_t size, void *profile)
{
    (void)size;
    char text[TRACE_NOTE_MAX];
    trace_facts_of_module(module, text);
    replay_profile_note(profile, TRACE_NOTE_REPLAY_MODULE, text);
    return 0;
}

void replay_profile_driver(struct replay_profile *profile, const char *vendor, const char *renderer,
                           const char *version)
{
    uint64_t key = hash_bytes(renderer, strlen(renderer), hash_bytes(version, strlen(version), 0));
    if (map_find(&profile->drivers, key) || !map_add(&profile->drivers, key))
        return;
    replay_profile_note(profile, TRACE_NOTE_VENDOR, vendor);
    replay_profile_note(profile, TRACE_NOTE_RENDERER, renderer);
    replay_profile_note(profile, TRACE_NOTE_VERSION, version);
    const char *threaded = gl_driver_threaded();
    if (threaded)
        replay_profile_note(profile, TRACE_NOTE_DRIVER_THREADED, threaded);
    if (profile->drivers.count == 1)
        dl_iterate_phdr(note_module, profile);
}

void replay_profile_samples(void *data, const struct trace_gpu_sample *samples, size_t count)
{
    struct replay_profile *profile = data;
    for (size_t i = 0; profile && i < count; i++) {
        struct profile_sample logged = {profile->entry_count, samples[i]};
        /* The GPU's clock ran on during the waits. */
        if (profile->settings->turns)
            logged.sample.start_ns = TRACE_UNMEASURED;
        fwrite(&logged, sizeof logged, 1, profile->samples);
    }
}

void replay_profile_timer_note(void *data, const char *key, const char *value)
{
    struct replay_profile *profile = data;
    struct profile_note note = {.arrival = profile->entry_count, .key = key};
    snprintf(note.value, sizeof note.value, "%s", value);
    if (array_reserve(&profile->notes, &profile->note_capacity, profile->note_count + 1,
                      sizeof note))
        profile->notes[profile->note_count++] = note;
}

void replay_profile_call(struct replay *replay, uint64_t start, uint64_t end, uint64_t own,
                         uint64_t wait)
{
    struct replay_profile *profile = replay->profile;
    profile->pending[profile->entry_count++ % PROFILE_PENDING_ENTRIES] = (struct profile_entry){
        start - profile->left_out_ticks, end ? end - profile->left_out_ticks : 0, own, wait};
    if (profile->entry_count % PROFILE_PENDING_ENTRIES)
        return;
    uint64_t begun = replay_own_begin(replay);
    fwrite(profile->pending, sizeof profile->pending, 1, profile->entries);
    replay_own_end(replay, begun);
}

void replay_profile_leave_out(struct replay_profile *profile, uint64_t ticks)
{
    if (profile->entry_count)
        profile->left_out_ticks += ticks;
}

void replay_profile_resume(struct replay *replay)
{
    struct profile_moment moment = now();
    if (!replay->profile->entry_count)
        replay->profile->began = moment;
    replay->own_ticks = 0;
    replay_profile_call(replay, moment.ticks, 0, 0, 0);
}
