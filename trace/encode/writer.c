#include "trace/writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "encode/encoder.h"
#include "encode/files.h"
#include "spool/place.h"
#include "trace/replacement.h"

struct trace_writer {
    char path[PATH_MAX];
    struct trace_replacement files[FILE_COUNT];
    int files_open;
    struct encoder *encoder;
    struct trace_schema *schema;
    struct schema_use schema_use;
    uint32_t lane_thread[ENCODER_LANES];
    unsigned lanes_given;
    struct bytes bulk; /* of the next record, whose lane is not known yet */
};

static bool open_files(struct trace_writer *writer, const char *path, struct trace_error *error)
{
    for (; writer->files_open < FILE_COUNT; writer->files_open++) {
        const char *suffix = writer->files_open == FILE_TIME ? TIME_SUFFIX : "";
        char name[PATH_MAX];
        const char *reason = snprintf(name, sizeof name, "%s%s", path, suffix) < PATH_MAX
                                 ? files_why_kept(name)
                                 : strerror(ENAMETOOLONG);
        if (!reason && !trace_replacement_open(&writer->files[writer->files_open], name, 0600))
            reason = strerror(errno);
        if (reason)
            return trace_fail(error, "cannot create %s%s: %s", path, suffix, reason);
        fchmod(writer->files[writer->files_open].descriptor, 0600);
    }
    return true;
}

struct trace_writer *trace_writer_create(const char *path, const char *schema_text,
                                         size_t schema_size, bool timed, struct trace_error *error)
{
    struct encoder_state state;
    encoder_state_init(&state, 1);
    state.tally.timed = timed;
    trace_fail(error, "cannot create %s: out of memory", path);
    struct trace_writer *writer = calloc(1, sizeof *writer);
    if (writer && (writer->schema = trace_schema_parse(schema_text, schema_size, error)) &&
        open_files(writer, path, error))
        writer->encoder = encoder_create(FORMAT_VERSION,
                                         (const int[]){writer->files[FILE_TRACE].descriptor,
                                                       writer->files[FILE_TIME].descriptor},
                                         &state);
    if (!writer || !writer->encoder) {
        trace_writer_discard(writer);
        return NULL;
    }
    *error = (struct trace_error){0};
    snprintf(writer->path, sizeof writer->path, "%s", path);
    uint8_t uuid[16];
    files_new_uuid(uuid);
    output_file_headers(&writer->encoder->output, uuid, 0);
    writer->encoder->declarations =
        (struct declarations){.schema = writer->schema, .use = &writer->schema_use};
    return writer;
}

void trace_writer_measures_waits(struct trace_writer *writer)
{
    writer->encoder->has_waits = true;
}

bool trace_writer_close(struct trace_writer *writer, struct trace_error *error)
{
    encoder_finish(writer->encoder, false);
    int failure = writer->encoder->output.error;
    const char *reason = failure ? strerror(failure) : files_why_kept(writer->path);
    while (!reason && writer->files_open)
        if (!trace_replacement_commit(&writer->files[--writer->files_open]))
            reason = strerror(errno);
    if (reason)
        trace_fail(error, "cannot write %s: %s", writer->path, reason);
    else
        place_remove_earlier(writer->path);
    trace_writer_discard(writer);
    return !reason;
}

void trace_writer_discard(struct trace_writer *writer)
{
    if (!writer)
        return;
    while (writer->files_open)
        trace_replacement_discard(&writer->files[--writer->files_open]);
    encoder_destroy(writer->encoder);
    trace_schema_destroy(writer->schema);
    bytes_release(&writer->bulk);
    free(writer);
}

static void flush_if_full(struct trace_writer *writer)
{
    if (writer->encoder->full)
        encoder_flush(writer->encoder);
}

static unsigned lane_of(struct trace_writer *writer, uint32_t thread)
{
    for (unsigned lane = 0; lane < writer->lanes_given; lane++)
        if (writer->lane_thread[lane] == thread)
            return lane;
    if (writer->lanes_given == ENCODER_LANES) {
        encoder_flush(writer->encoder);
        writer->lanes_given = 0;
    }
    writer->lane_thread[writer->lanes_given] = thread;
    return writer->lanes_given++;
}

uint32_t *trace_writer_put_data(struct trace_writer *writer, uint32_t *cursor, const void *data,
                                size_t size)
{
    if (!data)
        return trace_put_u32(cursor, TRACE_STORED_NULL);
    if (size <= TRACE_INLINE_MAX)
        return trace_put_inline(cursor, data, size);
    if (size > TRACE_MAX_BULK - writer->bulk.size)
        return trace_put_omitted(cursor, size);
    while (writer->bulk.size % TRACE_BULK_ALIGN && !writer->bulk.failed)
        bytes_put(&writer->bulk, 0);
    bytes_append(&writer->bulk, data, size);
    return trace_put_bulk_size(cursor, (uint32_t)size);
}

static int64_t within_format(int64_t ns)
{
    const int64_t limit = FORMAT_MAX_VALUE / 4;
    return ns < 0 ? 0 : ns > limit ? limit : ns;
}

uint64_t trace_writer_record(struct trace_writer *writer, const struct trace_record *record)
{
    struct encoder *encoder = writer->encoder;
    uint64_t number = encoder->state.tally.next_call;
    if (!encoder->output.error && (writer->bulk.failed || record->word_count > TRACE_MAX_WORDS))
        encoder->output.error = writer->bulk.failed ? ENOMEM : EOVERFLOW;
    if (encoder->output.error)
        return number;

    unsigned lane = lane_of(writer, record->thread);
    struct trace_record settled = *record;
    settled.flags = encoder_settle_flags(record->flags, writer->bulk.size != 0);
    settled.start_ns = within_format(record->start_ns);
    settled.cpu_ns = within_format(record->cpu_ns);
    settled.wait_ns = within_format(record->wait_ns);
    encoder_bulk(encoder, lane, writer->bulk.data, writer->bulk.size);
    writer->bulk.size = 0;
    encoder_record(encoder, lane, &settled);
    flush_if_full(writer);
    return number;
}

void trace_writer_skip_to(struct trace_writer *writer, uint64_t call, uint64_t frame,
                          int64_t start_ns)
{
    encoder_flush(writer->encoder);
    encoder_skip_to(writer->encoder, call, frame, within_format(start_ns));
}

void trace_writer_own_time(struct trace_writer *writer, uint32_t thread, int64_t ns)
{
    encoder_own_time(writer->encoder, lane_of(writer, thread), thread, within_format(ns));
}

void trace_writer_gpu(struct trace_writer *writer, const struct trace_gpu_sample *sample)
{
    encoder_gpu(writer->encoder, sample);
    flush_if_full(writer);
}

void trace_writer_usage(struct trace_writer *writer, const struct trace_usage_row *row)
{
    writer->encoder->full |= thread_log_add_usage(&writer->encoder->threads, row, sizeof *row);
    flush_if_full(writer);
}

void trace_writer_stack(struct trace_writer *writer, const struct trace_stack *stack)
{
    writer->encoder->full |=
        thread_log_add_stack(&writer->encoder->threads, stack, trace_stack_size(stack), 0);
    flush_if_full(writer);
}

void trace_writer_note(struct trace_writer *writer, const char *key, const char *value)
{
    struct run_totals totals;
    tally_totals(&writer->encoder->state.tally, &totals);
    encoder_note(writer->encoder, key, value, totals.duration_ns);
    flush_if_full(writer);
}
