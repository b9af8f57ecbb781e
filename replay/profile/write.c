#include "profile/log.h"

#include <limits.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "decode/decoder.h"
#include "trace/copy.h"

enum {
    PROGRESS_STEP = 1 << 14
};

struct copy {
    struct replay_profile *profile;
    struct trace_reader *source;
    double ns_per_tick;
    uint64_t entries_read;
    struct profile_entry next; /* read ahead, if has_next */
    bool has_next;
    uint64_t resumed; /* when the profile last went on after a break */
    size_t timer_notes_written;
    struct profile_sample sample;
    bool has_sample;
    const struct trace_frame *row;
    bool left_out_data;
    const struct trace_note *notes, *notes_end;
    struct map definitions; /* by signature id: whether reports need it to name things */
};

static int64_t to_ns(const struct copy *copy, uint64_t ticks)
{
    return (int64_t)((double)ticks * copy->ns_per_tick);
}

static int64_t moment_ns(const struct copy *copy, uint64_t ticks)
{
    return to_ns(copy, ticks - copy->profile->began.ticks);
}

static bool write_record(struct copy *copy, const struct trace_call *call,
                         struct trace_record *record)
{
    const struct trace_signature *signature = call->signature;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    record->signature = signature->id;
    bool leaves_out = call->flags & TRACE_RECORD_BULK && !copy->profile->settings->keep_data;
    if (leaves_out && !trace_reader_values(copy->source, TRACE_LOAD_READABLE, values))
        return false;
    for (unsigned i = 0; leaves_out && i < signature->param_count; i++)
        copy->left_out_data |=
            values[i].form == TRACE_FORM_DATA && !values[i].data && values[i].size;
    return trace_copy_record(copy->profile->writer, copy->source, call, leaves_out ? values : NULL,
                             *record);
}

/* Those that arrived before that many entries had been logged. */
static void write_samples(struct copy *copy, uint64_t before)
{
    for (;;) {
        if (!copy->has_sample &&
            !fread(&copy->sample, sizeof copy->sample, 1, copy->profile->samples))
            return;
        copy->has_sample = copy->sample.arrival >= before;
        if (copy->has_sample)
            return;
        struct trace_gpu_sample *sample = &copy->sample.sample;
        if (sample->start_ns != TRACE_UNMEASURED) {
            sample->start_ns -= (int64_t)copy->profile->began.ns;
            sample->start_ns = sample->start_ns < 0 ? TRACE_UNMEASURED : sample->start_ns;
        }
        trace_writer_gpu(copy->profile->writer, sample);
    }
}

static void write_timer_notes(struct copy *copy, uint64_t before)
{
    struct replay_profile *profile = copy->profile;
    for (size_t *i = &copy->timer_notes_written;
         *i < profile->note_count && profile->notes[*i].arrival < before; ++*i)
        replay_profile_note(profile, profile->notes[*i].key, profile->notes[*i].value);
}

/* Facts of the program carry over; those of the machine, the driver and the recording do not. */
static void copy_notes(struct copy *copy, uint64_t next_call)
{
    static const char *const kept[] = {TRACE_NOTE_PROGRAM,      TRACE_NOTE_COMMAND_LINE,
                                       TRACE_NOTE_ARCHITECTURE, TRACE_NOTE_MARK,
                                       TRACE_NOTE_THREAD,       TRACE_NOTE_MODULE,
                                       TRACE_NOTE_SNAPSHOT,     TRACE_NOTE_NOT_CAPTURED};
    for (; copy->notes != copy->notes_end && copy->notes->call <= next_call; copy->notes++)
        for (size_t i = 0; i < sizeof kept / sizeof *kept; i++)
            if (!strcmp(copy->notes->key, kept[i]))
                replay_profile_note(copy->profile, kept[i], copy->notes->value);
}

static bool is_definition(struct copy *copy, const struct trace_signature *signature)
{
    const bool *known = map_find(&copy->definitions, signature->id);
    if (known)
        return *known;
    enum replay_flaw flaw;
    int id = replay_signature_match(signature, &flaw);
    bool *answer = map_add(&copy->definitions, signature->id);
    return answer && (*answer = id >= 0 && replay_commands[id].defines);
}

static bool look_ahead(struct copy *copy)
{
    if (!copy->has_next && copy->entries_read < copy->profile->entry_count)
        copy->has_next = fread_unlocked(&copy->next, sizeof copy->next, 1, copy->profile->entries);
    return copy->has_next;
}

static bool read_entry(struct copy *copy, struct profile_entry *entry)
{
    if (!look_ahead(copy))
        return false;
    *entry = copy->next;
    copy->has_next = false;
    copy->entries_read++;
    return true;
}

static bool write_chosen(struct copy *copy, const struct trace_call *call, bool resumes)
{
    struct trace_writer *writer = copy->profile->writer;
    struct trace_record record = {0};
    struct profile_entry entry;
    if (resumes) {
        /* A snapshot's events make several breaks with no call between. */
        while (look_ahead(copy) && !copy->next.end && read_entry(copy, &entry))
            copy->resumed = entry.start;
        trace_writer_skip_to(writer, call->no, call->frame, moment_ns(copy, copy->resumed));
    }
    if (call->flags & TRACE_RECORD_EVENT)
        return write_record(copy, call, &record);
    if (!read_entry(copy, &entry))
        return false;
    /* A flush that ends a frame does not name its surface. */
    if (call->flags & TRACE_RECORD_SWAP && trace_copy_row_of(copy->source, &copy->row, call->frame))
        record.surface = copy->row->surface;
    record.start_ns = moment_ns(copy, entry.start);
    record.cpu_ns = moment_ns(copy, entry.end) - record.start_ns;
    record.wait_ns = to_ns(copy, entry.wait);
    write_timer_notes(copy, copy->entries_read);
    if (entry.own)
        trace_writer_own_time(writer, call->thread, to_ns(copy, entry.own));
    if (!write_record(copy, call, &record))
        return false;
    if (!copy->has_sample || copy->sample.arrival < copy->entries_read)
        write_samples(copy, copy->entries_read);
    return true;
}

static bool write_all(struct copy *copy)
{
    const struct replay_settings *settings = copy->profile->settings;
    uint64_t calls = trace_reader_summary(copy->source)->call_end;
    bool was_chosen = false;
    struct trace_place place = {0};
    while (copy->entries_read < copy->profile->entry_count) {
        const struct trace_call *call = trace_reader_next(copy->source);
        if (!call)
            return !trace_reader_damage(copy->source);
        copy_notes(copy, call->no);
        bool chosen = cli_ranges_contain(&settings->frames, call->frame);
        bool skips = trace_place_advance(&place, call);
        if (chosen && !write_chosen(copy, call, skips || !was_chosen))
            return false;
        if (!chosen && is_definition(copy, call->signature) &&
            !write_record(copy, call, &(struct trace_record){.flags = TRACE_RECORD_EVENT}))
            return false;
        was_chosen = chosen;
        if (call->no % PROGRESS_STEP == 0 && !settings->quiet)
            cli_progress_show("writing the profile", call->no, calls);
    }
    return true;
}

static void note_where_the_data_is(struct replay_profile *profile)
{
    char path[PATH_MAX];
    char reason[PATH_MAX + 128];
    const char *source = realpath(profile->settings->path, path) ? path : profile->settings->path;
    snprintf(reason, sizeof reason, "it is a profile without --keep-data, whose data is in %s",
             source);
    replay_profile_note(profile, TRACE_NOTE_UNREPLAYABLE, reason);
    if (!profile->settings->frames.count)
        replay_profile_note(profile, TRACE_NOTE_DATA_IN, source);
}

bool profile_write_calls(struct replay_profile *profile, struct trace_reader *source)
{
    uint64_t ticks = profile->ended.ticks - profile->began.ticks;
    struct copy copy = {.profile = profile,
                        .source = source,
                        .ns_per_tick = (double)(profile->ended.ns - profile->began.ns) /
                                       (double)(ticks ? ticks : 1),
                        .definitions = MAP_OF(bool, UINT16_MAX + 1)};
    size_t note_count;
    copy.notes = trace_reader_notes(source, &note_count);
    copy.notes_end = copy.notes + note_count;
    rewind(profile->entries);
    rewind(profile->samples);
    trace_reader_seek_call(source, 0);
    trace_reader_rewind_frames(source);

    bool written = write_all(&copy);
    write_samples(&copy, UINT64_MAX);
    write_timer_notes(&copy, UINT64_MAX);
    copy_notes(&copy, UINT64_MAX);
    if (copy.left_out_data)
        note_where_the_data_is(profile);
    map_free(&copy.definitions);
    cli_progress_clear();
    return written;
}
