#include "encode/output.h"

#include <errno.h>
#include <libdeflate.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

/* Smaller columns are not worth a code each. */
#define LEAST_SIZE_FOR_QUICK_DEFLATE (64U << 10)

static uint64_t inode_of(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? status.st_ino : 0;
}

void output_init(struct output *output, uint32_t version, const int descriptors[FILE_COUNT],
                 const uint64_t sizes[FILE_COUNT])
{
    *output = (struct output){.version = version,
                              .deflater = libdeflate_alloc_compressor(1),
                              .storer = libdeflate_alloc_compressor(0)};
    for (int file = 0; file < FILE_COUNT; file++) {
        output->descriptor[file] = descriptors[file];
        output->inode[file] = inode_of(descriptors[file]);
        output->size[file] = sizes[file];
    }
    if (!output->deflater || !output->storer)
        output->error = ENOMEM;
}

void output_release(struct output *output)
{
    libdeflate_free_compressor(output->deflater);
    libdeflate_free_compressor(output->storer);
    quick_deflate_release(&output->quick);
    bytes_release(&output->joined);
    bytes_release(&output->packed);
}

/* Where the kernel gives the writer no table of its own, the program may have reused the number. */
static bool is_still_ours(const struct output *output, enum file_role file)
{
    return inode_of(output->descriptor[file]) == output->inode[file];
}

static void append(struct output *output, enum file_role file, const void *data, size_t size)
{
    if (!output->error && !is_still_ours(output, file))
        output->error = EBADF;
    while (size && !output->error) {
        ssize_t written = TEMP_FAILURE_RETRY(
            pwrite(output->descriptor[file], data, size, (off_t)output->size[file]));
        if (written <= 0) {
            output->error = written < 0 ? errno : EIO;
            return;
        }
        data = (const char *)data + written;
        size -= (size_t)written;
        output->size[file] += (uint64_t)written;
    }
}

void output_file_headers(struct output *output, const uint8_t uuid[16], uint64_t run_id)
{
    for (int file = 0; file < FILE_COUNT; file++) {
        struct file_header header = {.version = output->version, .run_id = run_id};
        memcpy(header.magic, file == FILE_TRACE ? TRACE_MAGIC : TIME_MAGIC, sizeof header.magic);
        memcpy(header.uuid, uuid, sizeof header.uuid);
        container_seal(&header, sizeof header);
        append(output, (enum file_role)file, &header, sizeof header);
    }
}

void output_mark_failure(struct output *output)
{
    struct file_header header;
    int descriptor = output->descriptor[FILE_TRACE];
    if (!is_still_ours(output, FILE_TRACE) ||
        !container_read(descriptor, &header, sizeof header, 0))
        return;
    header.write_error = (uint32_t)output->error;
    container_seal(&header, sizeof header);
    /* If this fails too, readers still see a trace that stops short. */
    (void)!pwrite(descriptor, &header, sizeof header, 0);
}

static void write_packed(struct output *output, enum file_role file, struct chunk_header *header,
                         const void *stream, size_t stream_size, size_t size)
{
    if (!output->error && (size > CHUNK_MAX_SIZE || stream_size > CHUNK_MAX_SIZE))
        output->error = EOVERFLOW;
    header->size = (uint32_t)size;
    header->stored_size = (uint32_t)stream_size;
    header->stored_crc = libdeflate_crc32(0, stream, stream_size);
    container_seal(header, sizeof *header);
    append(output, file, header, sizeof *header);
    append(output, file, stream, stream_size);
}

/* Leaves the stream in packed, and returns its size. */
static size_t pack(struct output *output, struct libdeflate_compressor *compressor,
                   const void *data, size_t size)
{
    size_t bound = libdeflate_zlib_compress_bound(compressor, size);
    if (!output->error && !bytes_reserve(&output->packed, bound))
        output->error = ENOMEM;
    return output->error
               ? 0
               : libdeflate_zlib_compress(compressor, data, size, output->packed.data, bound);
}

size_t output_try_deflate(struct output *output, const void *data, size_t size)
{
    return pack(output, output->deflater, data, size);
}

void output_chunk(struct output *output, enum file_role file, struct chunk_header *header,
                  const void *body, size_t size, bool deflate)
{
    if (output->error)
        return;
    size_t stream_size = pack(output, deflate ? output->deflater : output->storer, body, size);
    write_packed(output, file, header, output->packed.data, stream_size, size);
}

static void write_quickly(struct output *output, enum file_role file, struct chunk_header *header,
                          const void *start, size_t size, const struct bytes *columns, size_t count)
{
    struct bytes *packed = &output->packed;
    quick_deflate_begin(&output->quick, packed);
    quick_deflate_add(&output->quick, start, size);
    for (size_t i = 0; i < count; size += columns[i++].size)
        quick_deflate_add(&output->quick, columns[i].data, columns[i].size);
    quick_deflate_end(&output->quick);
    if (packed->failed)
        output->error = ENOMEM;
    write_packed(output, file, header, packed->data, packed->size, size);
    packed->size = 0;
}

void output_packed_chunk(struct output *output, enum file_role file, struct chunk_header *header,
                         const void *body, size_t size, enum packing packing)
{
    if (packing == PACKING_QUICK && !output->error)
        write_quickly(output, file, header, body, size, NULL, 0);
    else
        output_chunk(output, file, header, body, size, packing == PACKING_FULL);
}

void output_columns(struct output *output, enum file_role file, struct chunk_header *header,
                    struct bytes *columns, size_t count)
{
    struct bytes *joined = &output->joined;
    size_t size = 0;
    joined->size = 0;
    for (size_t i = 0; i < count; i++) {
        bytes_put_varint(joined, columns[i].size);
        joined->failed |= columns[i].failed;
        size += columns[i].size;
    }
    bool by_column = output->hurried && size >= LEAST_SIZE_FOR_QUICK_DEFLATE;
    for (size_t i = 0; i < count && !by_column; i++)
        bytes_append(joined, columns[i].data, columns[i].size);
    if (joined->failed && !output->error)
        output->error = ENOMEM;
    if (by_column && !output->error)
        write_quickly(output, file, header, joined->data, joined->size, columns, count);
    else
        output_chunk(output, file, header, joined->data, joined->size, true);
    for (size_t i = 0; i < count; i++)
        columns[i].size = 0;
}
