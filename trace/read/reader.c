/* Opening a trace, and what is known of it without decoding calls. */
#include <stdlib.h>

#include "read/left_out.h"
#include "read/reader_state.h"

#define MAX_NOTE_BYTES (16U << 20)

static struct trace_schema *read_schema(struct index *index, const struct chunk *chunk)
{
    struct trace_schema *schema = NULL;
    struct trace_error error;
    struct bytes text = {0};
    if (index_inflate(index, chunk, &text) &&
        !(schema = trace_schema_parse((const char *)text.data, text.size, &error)))
        index_damage(index, chunk, error.message);
    bytes_release(&text);
    return schema;
}

/* The last one holds. If that is damaged, the one before it still tells the earlier calls. */
static bool load_schema(struct trace_reader *reader, struct trace_error *error)
{
    size_t count;
    const struct chunk *chunks = index_list(&reader->index, LIST_SCHEMA, &count);
    if (count)
        reader->schema = read_schema(&reader->index, &chunks[count - 1]);
    if (count > 1 && !reader->schema)
        reader->schema = read_schema(&reader->index, &chunks[count - 2]);
    if (!count)
        reader->schema = trace_schema_parse("", 0, error);
    else if (!reader->schema)
        *error = reader->index.damage;
    if (!reader->schema)
        return false;
    reader->signatures = trace_schema_signatures(reader->schema, &reader->decoder.signature_count);
    reader->decoder.signatures = reader->signatures;
    return true;
}

static const char *take_text(struct cursor *cursor)
{
    const char *text = (const char *)cursor->at;
    while (cursor_byte(cursor)) {
    }
    return text;
}

static void load_notes(struct trace_reader *reader)
{
    size_t count;
    const struct chunk *chunks = index_list(&reader->index, LIST_NOTES, &count);
    struct bytes body = {0};
    for (size_t i = 0; i < count; i++) {
        if (reader->note_texts.size + chunks[i].header.size > MAX_NOTE_BYTES) {
            index_warn(&reader->index, "notes beyond the first %u MiB are left out",
                       MAX_NOTE_BYTES >> 20);
            break;
        }
        if (index_inflate(&reader->index, &chunks[i], &body))
            bytes_append(&reader->note_texts, body.data, body.size);
    }
    bytes_release(&body);
    if (!reader->note_texts.size)
        return;

    struct cursor cursor = {reader->note_texts.data,
                            reader->note_texts.data + reader->note_texts.size, false};
    while (cursor.at < cursor.end && !cursor.overrun) {
        struct trace_note note;
        note.call = cursor_varint(&cursor);
        note.time_ns = (int64_t)(cursor_varint(&cursor) % FORMAT_MAX_VALUE);
        note.key = take_text(&cursor);
        note.value = take_text(&cursor);
        if (cursor.overrun)
            index_damage(&reader->index, &chunks[0], "the notes are malformed");
        else
            bytes_append(&reader->notes, &note, sizeof note);
    }
}

static int64_t measured_or_not(int64_t value)
{
    return (uint64_t)value <= FORMAT_MAX_VALUE ? value : TRACE_UNMEASURED;
}

static void summarize_times(struct trace_reader *reader)
{
    struct trace_summary *summary = &reader->summary;
    struct run_totals totals = {
        TRACE_UNMEASURED, TRACE_UNMEASURED, TRACE_UNMEASURED, TRACE_UNMEASURED, 0, 0};
    struct bytes body = {0};
    size_t count;
    const struct chunk *chunks = index_list(&reader->index, LIST_TOTALS, &count);
    if (count && index_inflate(&reader->index, &chunks[count - 1], &body) &&
        body.size >= sizeof totals)
        memcpy(&totals, body.data, sizeof totals);
    bytes_release(&body);
    summary->start_ns = left_out_subtract(reader, &totals);
    summary->duration_ns = measured_or_not(totals.duration_ns);
    summary->tracer_ns = measured_or_not(totals.tracer_ns);
    summary->writer_ns = measured_or_not(totals.writer_ns);
    summary->stall_ns = measured_or_not(totals.stall_ns);
    summary->stalls = totals.stalls;
    summary->has_times = reader->index.lists[LIST_CPU].size != 0;

    double cost_ns = 0;
    chunks = index_list(&reader->index, LIST_CPU, &count);
    for (const struct chunk *chunk = chunks; count--; chunk++)
        cost_ns +=
            (double)(chunk->header.end - chunk->header.first) * chunk->header.cpu.call_cost_ns;
    summary->call_cost_ns =
        cost_ns < (double)summary->tracer_ns ? (int64_t)cost_ns : summary->tracer_ns;

    chunks = index_list(&reader->index, LIST_GPU, &count);
    for (size_t i = 0; i < count; i++) {
        if (chunks[i].header.first >= summary->call_end)
            continue;
        summary->gpu_samples += chunks[i].header.gpu.measured;
        summary->gpu_lost += chunks[i].header.gpu.lost;
    }
    if (summary->ending != TRACE_ENDING_LIVE &&
        totals.gpu_expected > summary->gpu_samples + summary->gpu_lost)
        summary->gpu_lost = totals.gpu_expected - summary->gpu_samples;
}

static void summarize(struct trace_reader *reader)
{
    const struct index *index = &reader->index;
    struct trace_summary *summary = &reader->summary;
    *summary = (struct trace_summary){.format_version = index->header.version,
                                      .ending = index->ending,
                                      .trace_bytes = index->file_size[FILE_TRACE],
                                      .time_bytes = index->file_size[FILE_TIME],
                                      .warnings = reader->warnings};
    memcpy(summary->uuid, index->header.uuid, sizeof summary->uuid);

    size_t count;
    const struct chunk *chunks = index_list(index, LIST_CALLS, &count);
    for (size_t i = 0; i < count; i++) {
        const struct chunk_header *header = &chunks[i].header;
        if (!summary->calls)
            summary->first_frame = header->calls.first_frame;
        if (header->end > header->first)
            summary->frame_end = header->calls.first_frame + header->calls.swaps;
        summary->calls += header->end - header->first;
        summary->call_end = header->end;
        summary->frames += header->calls.swaps;
        summary->threads = header->calls.threads;
        summary->incomplete_calls += header->calls.incomplete;
        summary->call_bytes += header->stored_size;
    }
    chunks = index_list(index, LIST_BULK, &count);
    for (size_t i = 0; i < count; i++)
        summary->bulk_bytes += chunks[i].header.stored_size;
    summarize_times(reader);
    for (; summary->warning_count < index->warning_count; summary->warning_count++)
        reader->warnings[summary->warning_count] = index->warnings[summary->warning_count].message;
}

struct trace_reader *trace_reader_open(const char *path, struct trace_error *error)
{
    struct trace_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        trace_fail(error, "out of memory");
        return NULL;
    }
    if (!index_build(&reader->index, path, error) || !load_schema(reader, error)) {
        trace_reader_close(reader);
        return NULL;
    }
    reader->times.index = reader->bulk.index = reader->frames.index = &reader->index;
    load_notes(reader);
    summarize(reader);
    reader->frames.call_end = reader->summary.call_end;
    return reader;
}

void trace_reader_close(struct trace_reader *reader)
{
    if (!reader)
        return;
    call_decoder_release(&reader->decoder);
    times_release(&reader->times);
    bulk_release(&reader->bulk);
    frames_release(&reader->frames);
    bytes_release(&reader->loaded);
    bytes_release(&reader->note_texts);
    bytes_release(&reader->notes);
    trace_schema_destroy(reader->schema);
    index_release(&reader->index);
    free(reader);
}

const struct trace_summary *trace_reader_summary(const struct trace_reader *reader)
{
    return &reader->summary;
}

const struct trace_schema *trace_reader_schema(const struct trace_reader *reader)
{
    return reader->schema;
}

const struct trace_note *trace_reader_notes(const struct trace_reader *reader, size_t *count)
{
    *count = reader->notes.size / sizeof(struct trace_note);
    /* C lets nothing be added to a null pointer, not even a count of 0. */
    static const struct trace_note none;
    return *count ? (const struct trace_note *)reader->notes.data : &none;
}

const char *trace_reader_note(const struct trace_reader *reader, const char *key)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, key) == 0)
            return notes[i].value;
    return NULL;
}

const struct trace_frame *trace_reader_next_frame(struct trace_reader *reader)
{
    return frames_next(&reader->frames);
}

void trace_reader_rewind_frames(struct trace_reader *reader)
{
    frames_rewind(&reader->frames);
}

void trace_reader_verify(struct trace_reader *reader,
                         void (*progress)(uint64_t chunks_done, uint64_t chunks))
{
    size_t count, done = 0, total = 0;
    for (int list = 0; list < LIST_COUNT; list++) {
        index_list(&reader->index, (enum chunk_list)list, &count);
        total += count;
    }
    for (int list = 0; list < LIST_COUNT; list++) {
        const struct chunk *chunks = index_list(&reader->index, (enum chunk_list)list, &count);
        for (size_t i = 0; i < count && !trace_reader_damage(reader); i++) {
            index_check(&reader->index, &chunks[i]);
            if (progress)
                progress(++done, total);
        }
    }
}

const char *trace_reader_damage(const struct trace_reader *reader)
{
    return reader->index.damage.message[0] ? reader->index.damage.message : NULL;
}
