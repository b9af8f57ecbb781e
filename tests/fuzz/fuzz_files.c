/*
 * The input is a list of edits to a good trace and sidecar. Most are made to a chunk's header or
 * inflated body, and the checksums are then put right, so that they reach the decoders.
 */
#include <libdeflate.h>
#include <stdlib.h>

#include "read/index.h"
#include "reading.h"
#include "scratch.h"
#include "workload.h"

#define MAX_CHUNKS 32

enum edit_kind {
    EDIT_SET,
    EDIT_ADD,
    EDIT_INSERT,
    EDIT_REMOVE,
    EDIT_HEADER,
    EDIT_COPY_CHUNK,
    EDIT_FILE_BYTE,
    EDIT_CUT_FILE,
    EDIT_KINDS
};

struct __attribute__((packed)) edit {
    uint8_t kind;
    uint8_t chunk;
    uint16_t place;
    uint8_t value;
};

struct open_chunk {
    struct chunk chunk;
    struct bytes body;
};

static const char *const names[FILE_COUNT] = {"a.trace", "a.trace.time"};
static struct file_header file_headers[FILE_COUNT];
static struct open_chunk originals[MAX_CHUNKS];
static size_t chunk_count;
static struct libdeflate_compressor *storer;

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    reading_set_up();
    storer = libdeflate_alloc_compressor(0);
    const struct workload workload = {.frame_length = 12, .upload_every = 30, .upload_size = 1100};
    workload_write_file(&workload, scratch_path(names[FILE_TRACE]), 2, 90);
    static struct index index;
    struct trace_error error;
    if (!index_build(&index, scratch_path(names[FILE_TRACE]), &error))
        abort();
    for (int list = 0; list < LIST_COUNT; list++) {
        size_t length;
        const struct chunk *chunks = index_list(&index, (enum chunk_list)list, &length);
        for (size_t i = 0; i < length; i++, chunk_count++) {
            originals[chunk_count].chunk = chunks[i];
            index_inflate(&index, &chunks[i], &originals[chunk_count].body);
        }
    }
    for (int file = 0; file < FILE_COUNT; file++)
        container_read(index.descriptors[file], &file_headers[file], sizeof *file_headers, 0);
    index_release(&index);
    return 0;
}

static void copy_chunk(struct open_chunk *to, const struct open_chunk *from)
{
    to->chunk = from->chunk;
    to->body.size = 0;
    bytes_append(&to->body, from->body.data, from->body.size);
}

static void edit_chunk(struct open_chunk *chunk, const struct edit *edit)
{
    struct bytes *body = &chunk->body;
    size_t place = body->size ? edit->place % body->size : 0;
    unsigned kind = edit->kind % EDIT_KINDS;
    if (kind == EDIT_HEADER) {
        ((uint8_t *)&chunk->chunk.header)[edit->place % sizeof chunk->chunk.header] = edit->value;
    } else if (kind == EDIT_COPY_CHUNK) {
        copy_chunk(chunk, &originals[edit->value % chunk_count]);
    } else if (kind == EDIT_INSERT) {
        bytes_put(body, 0);
        memmove(body->data + place + 1, body->data + place, body->size - place - 1);
        body->data[place] = edit->value;
    } else if (kind == EDIT_REMOVE && body->size) {
        memmove(body->data + place, body->data + place + 1, --body->size - place);
    } else if (kind <= EDIT_ADD && body->size) {
        body->data[place] = (uint8_t)(edit->value + (kind == EDIT_ADD ? body->data[place] : 0));
    }
}

static void pack_chunk(struct open_chunk *chunk, struct bytes *file)
{
    static uint8_t stream[1 << 16];
    struct chunk_header *header = &chunk->chunk.header;
    header->size = (uint32_t)chunk->body.size;
    header->stored_size = (uint32_t)libdeflate_zlib_compress(
        storer, header->size ? chunk->body.data : stream, header->size, stream, sizeof stream);
    header->stored_crc = libdeflate_crc32(0, stream, header->stored_size);
    container_seal(header, sizeof *header);
    bytes_append(file, header, sizeof *header);
    bytes_append(file, stream, header->stored_size);
}

static void edit_file(struct bytes *file, const struct edit *edit)
{
    if (edit->kind % EDIT_KINDS == EDIT_FILE_BYTE)
        file->data[edit->place % file->size] = edit->value;
    else if (edit->kind % EDIT_KINDS == EDIT_CUT_FILE)
        file->size = 1 + edit->place % file->size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct open_chunk chunks[MAX_CHUNKS];
    static struct bytes files[FILE_COUNT];
    const struct edit *edits = (const struct edit *)data;
    size_t edit_count = size / sizeof *edits;
    for (size_t i = 0; i < chunk_count; i++)
        copy_chunk(&chunks[i], &originals[i]);
    for (size_t i = 0; i < edit_count; i++)
        edit_chunk(&chunks[edits[i].chunk % chunk_count], &edits[i]);

    for (int file = 0; file < FILE_COUNT; file++) {
        files[file].size = 0;
        bytes_append(&files[file], &file_headers[file], sizeof *file_headers);
    }
    for (size_t i = 0; i < chunk_count; i++)
        pack_chunk(&chunks[i], &files[chunks[i].chunk.file]);
    for (size_t i = 0; i < edit_count; i++)
        edit_file(&files[edits[i].chunk % FILE_COUNT], &edits[i]);
    for (int file = 0; file < FILE_COUNT; file++)
        scratch_write(names[file], files[file].data, files[file].size);
    reading_exercise(scratch_path(names[FILE_TRACE]));
    return 0;
}
