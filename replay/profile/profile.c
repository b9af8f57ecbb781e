#include "profile/log.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "collections/hash.h"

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
    free(profile);
}

static void note_origin(struct replay_profile *profile, const struct trace_reader *source)
{
    const struct trace_summary *summary = trace_reader_summary(source);
    char uuid[2 * sizeof summary->uuid + 1];
    for (size_t i = 0; i < sizeof summary->uuid; i++)
        sprintf(uuid + 2 * i, "%02x", summary->uuid[i]);
    replay_profile_note(profile, TRACE_NOTE_ORIGIN, "replay");
    replay_profile_note(profile, TRACE_NOTE_SOURCE, uuid);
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
    note_origin(profile, source);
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
    bool written = logged && profile_write_calls(profile, source);
    bool closed = trace_writer_close(profile->writer, error);
    if (closed && !written)
        trace_fail(error, "cannot write %s: %s", profile->settings->profile,
                   logged ? "the trace could not be read again" : "its times could not be logged");
    release(profile);
    return closed && written;
}

void replay_profile_note(struct replay_profile *profile, const char *key, const char *value)
{
    trace_writer_note(profile->writer, key, value);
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
}

void replay_profile_samples(void *data, const struct trace_gpu_sample *samples, size_t count)
{
    struct replay_profile *profile = data;
    for (size_t i = 0; profile && i < count; i++) {
        struct profile_sample logged = {profile->entry_count, samples[i]};
        fwrite(&logged, sizeof logged, 1, profile->samples);
    }
}

void replay_profile_call(struct replay *replay, uint64_t start, uint64_t end, uint64_t own)
{
    struct replay_profile *profile = replay->profile;
    profile->pending[profile->entry_count++ % PROFILE_PENDING_ENTRIES] =
        (struct profile_entry){start, end, own};
    if (profile->entry_count % PROFILE_PENDING_ENTRIES)
        return;
    uint64_t begun = replay_own_begin(replay);
    fwrite(profile->pending, sizeof profile->pending, 1, profile->entries);
    replay_own_end(replay, begun);
}

void replay_profile_resume(struct replay *replay)
{
    struct profile_moment moment = now();
    if (!replay->profile->entry_count)
        replay->profile->began = moment;
    replay->own_ticks = 0;
    replay_profile_call(replay, moment.ticks, 0, 0);
}
