#include "keep/excerpt.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "keep/old_notes.h"
#include "read/reader_state.h"

#define MAX_COPIED_BULK (4U << 20)
#define BLOCK_SIZE (64U << 10)

struct trace_prologue {
    const struct excerpt *excerpt;
    struct trace_reader *reader;
    struct encoder *encoder;
    uint32_t lane_thread[ENCODER_LANES];
    unsigned lanes_used;
};

struct trace_record_copy {
    struct trace_record record;
    size_t bulk_size;
    uint32_t words[]; /* then the bulk data */
};

const struct trace_call *trace_prologue_next(struct trace_prologue *prologue)
{
    struct trace_reader *reader = prologue->reader;
    const struct trace_call *call = trace_reader_next(reader);
    return call && reader->chunk->offset < prologue->excerpt->from.file_size[FILE_TRACE] ? call
                                                                                         : NULL;
}

struct trace_reader *trace_prologue_reader(const struct trace_prologue *prologue)
{
    return prologue->reader;
}

struct trace_record_copy *trace_prologue_copy(struct trace_prologue *prologue, size_t *size)
{
    struct trace_reader *reader = prologue->reader;
    const struct trace_call *call = &reader->call;
    struct extent_list *list = &reader->decoder.bulk;
    uint64_t bulk_size = 0;
    if (call->flags & TRACE_RECORD_BULK) {
        if (!bulk_expand(&reader->bulk, list))
            return NULL;
        size_t count;
        const struct extent *extents = extent_list_items(list, &count);
        for (size_t i = 0; i < count; i++)
            bulk_size += extents[i].size;
    }
    size_t words_size = call->word_count * sizeof *call->words;
    *size = sizeof(struct trace_record_copy) + words_size + (size_t)bulk_size;
    struct trace_record_copy *copy = bulk_size <= MAX_COPIED_BULK ? malloc(*size) : NULL;
    if (!copy)
        return NULL;
    copy->record =
        (struct trace_record){.signature = call->signature->stored_id,
                              .flags = encoder_settle_flags(TRACE_RECORD_EVENT, bulk_size),
                              .thread = call->thread,
                              .site = call->site,
                              .words = copy->words,
                              .word_count = call->word_count};
    copy->bulk_size = (size_t)bulk_size;
    uint8_t *bulk = mempcpy(copy->words, call->words, words_size);
    if (!bulk_size || bulk_read(&reader->bulk, list, 0, copy->bulk_size, bulk))
        return copy;
    free(copy);
    return NULL;
}

static unsigned lane_of(struct trace_prologue *prologue, uint32_t thread)
{
    for (unsigned lane = 0; lane < prologue->lanes_used; lane++)
        if (prologue->lane_thread[lane] == thread)
            return lane;
    if (prologue->lanes_used == ENCODER_LANES) {
        encoder_flush(prologue->encoder);
        prologue->lanes_used = 0;
    }
    prologue->lane_thread[prologue->lanes_used] = thread;
    return prologue->lanes_used++;
}

void trace_prologue_write(struct trace_prologue *prologue, const struct trace_record_copy *record)
{
    unsigned lane = lane_of(prologue, record->record.thread);
    if (record->bulk_size)
        encoder_bulk(prologue->encoder, lane, record->words + record->record.word_count,
                     record->bulk_size);
    encoder_record(prologue->encoder, lane, &record->record);
    if (prologue->encoder->full)
        encoder_flush(prologue->encoder);
}

void trace_prologue_warn(struct trace_prologue *prologue, const char *text)
{
    encoder_note(prologue->encoder, TRACE_NOTE_WARNING, text, 0);
}

static void note_start(struct encoder *encoder, const struct run_totals *before)
{
    char text[128];
    snprintf(text, sizeof text, "%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t%" PRIu64,
             before->duration_ns, before->tracer_ns, before->writer_ns, before->stall_ns,
             before->stalls);
    encoder_note(encoder, TRACE_NOTE_LEFT_OUT, text, before->duration_ns);
}

static int write_prologue(const struct excerpt *excerpt, struct encoder *encoder)
{
    struct trace_prologue prologue = {
        .excerpt = excerpt,
        .reader = trace_reader_open(excerpt->path, &(struct trace_error){""}),
        .encoder = encoder};
    if (!prologue.reader || memcmp(trace_reader_summary(prologue.reader)->uuid,
                                   excerpt->source_uuid, sizeof excerpt->source_uuid) != 0) {
        trace_reader_close(prologue.reader);
        return ENOENT;
    }
    bool fits = old_notes_write(prologue.reader, excerpt->from.call, encoder);
    note_start(encoder, &excerpt->from.totals);
    excerpt->carry_over(&prologue);
    encoder_flush(encoder);
    trace_reader_close(prologue.reader);
    return fits ? encoder->output.error : ENOMEM;
}

static int append(struct excerpt *excerpt, enum file_role file, const void *data, size_t size)
{
    ssize_t written = pwrite(excerpt->target[file], data, size, (off_t)excerpt->size[file]);
    excerpt->size[file] += size;
    return written < 0 ? errno : (size_t)written < size ? ENOSPC : 0;
}

int excerpt_extend(struct excerpt *excerpt, const uint64_t end[FILE_COUNT])
{
    char block[BLOCK_SIZE];
    int error = 0;
    for (enum file_role file = 0; file < FILE_COUNT; file++) {
        for (uint64_t *at = &excerpt->end[file]; *at < end[file] && !error;) {
            size_t size = end[file] - *at < sizeof block ? (size_t)(end[file] - *at) : sizeof block;
            error = container_read(excerpt->source[file], block, size, *at)
                        ? append(excerpt, file, block, size)
                        : EIO;
            *at += size;
        }
    }
    return error;
}

static int write_all(struct excerpt *excerpt, struct encoder *encoder)
{
    struct output *output = &encoder->output;
    output_file_headers(output, excerpt->uuid, excerpt->run_id);
    memcpy(excerpt->size, output->size, sizeof excerpt->size);
    int error = output->error;
    if (!error && excerpt->from.call) {
        error =
            append(excerpt, FILE_TRACE, excerpt->schema_chunk->data, excerpt->schema_chunk->size);
        encoder->state.file_size[FILE_TRACE] = output->size[FILE_TRACE] = excerpt->size[FILE_TRACE];
        error = error ? error : write_prologue(excerpt, encoder);
        memcpy(excerpt->size, output->size, sizeof excerpt->size);
    }
    uint64_t end[FILE_COUNT];
    memcpy(end, excerpt->end, sizeof end);
    memcpy(excerpt->end, excerpt->from.file_size, sizeof end);
    error = error ? error : excerpt_extend(excerpt, end);
    for (enum file_role file = FILE_COUNT; !error && excerpt->is_final && file--;) {
        output->size[file] = excerpt->size[file];
        output_chunk(output, file, &(struct chunk_header){.type = CHUNK_END}, "", 0, false);
        error = output->error;
    }
    return error;
}

int excerpt_write(struct excerpt *excerpt)
{
    struct encoder_state state;
    encoder_state_init(&state, 1);
    state.tally.next_call = excerpt->from.call;
    state.tally.frame = excerpt->from.frame;
    state.tally.threads = excerpt->from.threads;
    struct encoder *encoder = encoder_create(FORMAT_VERSION, excerpt->target, &state);
    int error = encoder ? write_all(excerpt, encoder) : ENOMEM;
    encoder_destroy(encoder);
    return error;
}
