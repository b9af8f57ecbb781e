#include "read/index.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libdeflate.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/files.h"
#include "format/columns.h"
#include "spool/remains.h"
#include "trace/location.h"

/* A day of recording makes about a third of this. */
#define MAX_CHUNKS_A_LIST (1U << 22)

void index_warn(struct index *index, const char *format, ...)
{
    if (index->warning_count == INDEX_MAX_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(index->warnings[index->warning_count++].message, sizeof index->warnings->message,
              format, arguments);
    va_end(arguments);
}

static uint64_t size_of_file(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? (uint64_t)status.st_size : 0;
}

static bool starts_like_apitrace(const char *start)
{
    return !memcmp(start, "at", 2) || !memcmp(start, "\x1f\x8b", 2) ||
           !memcmp(start, "\x28\xb5\x2f\xfd", 4);
}

static bool read_header(int descriptor, const char *path, enum file_role file,
                        struct file_header *header, struct trace_error *error)
{
    const char *suffix = file == FILE_TIME ? TIME_SUFFIX : "";
    *header = (struct file_header){0};
    ssize_t size = pread(descriptor, header, sizeof *header, 0);
    if (size <= 0)
        return size ? trace_fail(error, "cannot read %s%s: %s", path, suffix, strerror(errno))
                    : trace_fail(error, "%s%s is empty", path, suffix);
    size_t magic_size = (size_t)size < sizeof header->magic ? (size_t)size : sizeof header->magic;
    if (memcmp(header->magic, file == FILE_TIME ? TIME_MAGIC : TRACE_MAGIC, magic_size) != 0) {
        if (file == FILE_TIME)
            return trace_fail(error, "%s%s is not a glxtrace sidecar", path, suffix);
        if (memcmp(header->magic, TIME_MAGIC, sizeof header->magic) == 0)
            return trace_fail(error, "%s is not a trace but its sidecar: give the name without %s",
                              path, TIME_SUFFIX);
        return trace_fail(error,
                          "%s is not a glxtrace trace; %s, convert it with: tracedump import", path,
                          starts_like_apitrace(header->magic) ? "it looks like an apitrace file"
                                                              : "if it is from apitrace");
    }
    if (header->version > FORMAT_VERSION)
        return trace_fail(error, "%s%s is of format version %u, newer than the %u that this reads",
                          path, suffix, header->version, FORMAT_VERSION);
    if ((size_t)size < sizeof *header)
        return trace_fail(error, "%s%s is cut short within its header", path, suffix);
    return container_is_sealed(header, sizeof *header) ||
           trace_fail(error, "%s%s is damaged at offset 0: its header fails its checksum", path,
                      suffix);
}

int index_open_trace(const char *path, struct file_header *header, struct trace_error *error)
{
    int descriptor = files_open_beside(path, "", O_RDONLY);
    if (descriptor < 0) {
        trace_fail(error, "cannot open %s: %s", path,
                   errno == ESPIPE ? "it is not a regular file" : strerror(errno));
    } else if (!read_header(descriptor, path, FILE_TRACE, header, error)) {
        close(descriptor);
        descriptor = -1;
    }
    return descriptor;
}

static void open_sidecar(struct index *index)
{
    struct trace_error error;
    struct file_header header;
    int descriptor = files_open_beside(index->path, TIME_SUFFIX, O_RDONLY);
    if (descriptor < 0 && errno == ENOENT) {
        trace_fail(&error, "%s" TIME_SUFFIX " is missing", index->path);
    } else if (descriptor < 0) {
        trace_fail(&error, "cannot open %s" TIME_SUFFIX ": %s", index->path, strerror(errno));
    } else if (read_header(descriptor, index->path, FILE_TIME, &header, &error)) {
        if (memcmp(header.uuid, index->header.uuid, sizeof header.uuid) == 0) {
            index->descriptors[FILE_TIME] = descriptor;
            return;
        }
        trace_fail(&error, "%s" TIME_SUFFIX " belongs to another run", index->path);
    }
    if (descriptor >= 0)
        close(descriptor);
    index_warn(index, "%s, so there are no times", error.message);
}

static enum chunk_list list_of(const struct chunk *chunk)
{
    static const uint32_t types[LIST_UNKNOWN] = {
        CHUNK_SCHEMA, CHUNK_NOTES,  CHUNK_BULK,  CHUNK_CALLS,  CHUNK_CPU,
        CHUNK_GPU,    CHUNK_FRAMES, CHUNK_USAGE, CHUNK_STACKS, CHUNK_TOTALS};
    int list = chunk->file == FILE_TRACE ? LIST_SCHEMA : LIST_CPU;
    int end = chunk->file == FILE_TRACE ? LIST_CPU : LIST_UNKNOWN;
    while (list < end && types[list] != chunk->header.type)
        list++;
    return list < end ? (enum chunk_list)list : LIST_UNKNOWN;
}

static bool is_in_order(const struct chunk_header *header, enum chunk_list list,
                        const struct chunk_header *before)
{
    if (header->first > header->end || header->end > FORMAT_MAX_VALUE)
        return list == LIST_UNKNOWN;
    if (list == LIST_BULK)
        return header->first >= (before ? before->end : 0) && header->size <= BULK_MAX_SIZE &&
               header->end - header->first == header->size;
    if (list == LIST_CALLS &&
        (header->end - header->first > CALLS_MAX_RECORDS ||
         header->calls.first_frame > FORMAT_MAX_VALUE ||
         (before && header->calls.first_frame < before->calls.first_frame + before->calls.swaps)))
        return false;
    bool may_overlap =
        list == LIST_GPU || list == LIST_USAGE || list == LIST_STACKS || list == LIST_UNKNOWN;
    return !before || may_overlap || header->first >= before->end;
}

static uint64_t end_of_list(const struct index *index, enum chunk_list list)
{
    size_t count;
    const struct chunk *chunks = index_list(index, list, &count);
    return count ? chunks[count - 1].header.end : 0;
}

static bool add_chunk(struct index *index, const struct chunk *chunk)
{
    if (chunk->header.type == CHUNK_END) {
        index->ended[chunk->file] = true;
        if (chunk->file == FILE_TRACE)
            index->ending =
                chunk->header.ending.recovered ? TRACE_ENDING_RECOVERED : TRACE_ENDING_CLEAN;
    }
    enum chunk_list list = list_of(chunk);
    /* A trace that stops short of its sidecar keeps the totals of the calls that it has. */
    if (list == LIST_TOTALS && end_of_list(index, LIST_CPU) > end_of_list(index, LIST_CALLS))
        return true;
    size_t count;
    const struct chunk *chunks = index_list(index, list, &count);
    if (!is_in_order(&chunk->header, list, count ? &chunks[count - 1].header : NULL))
        return index_damage(index, chunk, "a chunk is out of order");
    bytes_append(&index->lists[list], chunk, sizeof *chunk);
    return (count < MAX_CHUNKS_A_LIST && !index->lists[list].failed) ||
           index_damage(index, chunk, "there are too many chunks");
}

/* Returns whether whole, undamaged chunks fill the file up to that size. */
static bool scan(struct index *index, enum file_role file, int descriptor, uint64_t offset,
                 uint64_t size)
{
    struct chunk chunk = {.offset = offset, .descriptor = descriptor, .file = file};
    while (!index->ended[file] && chunk.offset + sizeof chunk.header <= size &&
           container_read(descriptor, &chunk.header, sizeof chunk.header, chunk.offset)) {
        if (!container_is_sealed(&chunk.header, sizeof chunk.header))
            return index_damage(index, &chunk, "a chunk's header fails its checksum");
        if (chunk.header.size > CHUNK_MAX_SIZE || chunk.header.stored_size > CHUNK_MAX_SIZE)
            return index_damage(index, &chunk, "a chunk is larger than the limit of 32 MiB");
        uint64_t end = chunk.offset + sizeof chunk.header + chunk.header.stored_size;
        if (end > size || !add_chunk(index, &chunk))
            return false;
        chunk.offset = end;
    }
    return chunk.offset == size;
}

static bool scan_file(struct index *index, enum file_role file, uint64_t limit)
{
    int descriptor = index->descriptors[file];
    if (descriptor < 0)
        return false;
    index->file_size[file] = size_of_file(descriptor);
    bool reaches = index->file_size[file] >= limit;
    return scan(index, file, descriptor, sizeof(struct file_header),
                reaches ? limit : index->file_size[file]) &&
           reaches;
}

/* Drains the spool into memory, and reads that as the files' continuation. */
static void scan_with_remains(struct index *index, struct remains *remains)
{
    bool whole[FILE_COUNT];
    for (int file = 0; file < FILE_COUNT; file++) {
        whole[file] = scan_file(index, (enum file_role)file, remains->file_size[file]);
        index->overlays[file] = memfd_create("glxtrace", MFD_CLOEXEC);
    }
    struct trace_error error;
    if (!whole[FILE_TRACE])
        return;
    if (!remains_drain(remains, index->overlays, (uint64_t[FILE_COUNT]){0}, &error) &&
        !index->damage.message[0])
        index->damage = error;
    for (int file = 0; file < FILE_COUNT; file++)
        if (whole[file])
            scan(index, (enum file_role)file, index->overlays[file], 0,
                 size_of_file(index->overlays[file]));
}

static bool is_locked_by_writer(int descriptor)
{
    bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    flock(descriptor, LOCK_UN);
    return locked;
}

static void scan_all(struct index *index)
{
    struct remains remains;
    struct trace_error error;
    enum remains_state state =
        remains_open(&remains, index->path, index->header.uuid, false, &error);
    bool live = state == REMAINS_LIVE || is_locked_by_writer(index->descriptors[FILE_TRACE]);
    index->ending = live ? TRACE_ENDING_LIVE : TRACE_ENDING_CUT;
    if (state == REMAINS_READY) {
        scan_with_remains(index, &remains);
    } else {
        scan_file(index, FILE_TRACE, UINT64_MAX);
        scan_file(index, FILE_TIME, UINT64_MAX);
    }
    remains_close(&remains);
    if (index->ending != TRACE_ENDING_CUT)
        return;
    if (state == REMAINS_UNUSABLE && !index->damage.message[0])
        index->damage = error;
    else if (state == REMAINS_FOREIGN || state == REMAINS_LOST)
        index_warn(index, "%s", error.message);
}

static void warn_of_ending(struct index *index)
{
    if (index->header.write_error)
        index_warn(index, "writing %s failed (%s), so the later calls are missing", index->path,
                   strerror((int)index->header.write_error));
    else if (index->ending == TRACE_ENDING_LIVE)
        index_warn(index, "%s is still being written, so its latest calls are not here yet",
                   index->path);
    else if (index->ending == TRACE_ENDING_RECOVERED)
        index_warn(index, "the program ended without a normal exit (a signal, a crash, _exit or "
                          "exec); its last calls were recovered");
    else if (index->ending == TRACE_ENDING_CUT && !index->damage.message[0])
        index_warn(index, "%s is cut short, so its last calls are missing", index->path);
    if (index->ended[FILE_TRACE] && !index->ended[FILE_TIME] &&
        index->descriptors[FILE_TIME] >= 0 && !index->damage.message[0])
        index_warn(index, "%s" TIME_SUFFIX " is cut short, so the last calls have no times",
                   index->path);
}

static void link_ranges(struct index *index, enum chunk_list list)
{
    size_t count;
    struct chunk *chunks = index_list(index, list, &count);
    uint64_t end = 0, first = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        struct chunk *forward = &chunks[i], *backward = &chunks[count - 1 - i];
        end = forward->end_so_far = forward->header.end > end ? forward->header.end : end;
        first = backward->first_from_here =
            backward->header.first < first ? backward->header.first : first;
    }
}

bool index_build(struct index *index, const char *path, struct trace_error *error)
{
    *index = (struct index){.descriptors = {-1, -1}, .overlays = {-1, -1}};
    snprintf(index->path, sizeof index->path, "%s", trace_locate(path, (char[PATH_MAX]){0}));
    index->descriptors[FILE_TRACE] = index_open_trace(path, &index->header, error);
    if (index->descriptors[FILE_TRACE] < 0)
        return false;
    index->inflater = libdeflate_alloc_decompressor();
    if (!index->inflater)
        return trace_fail(error, "out of memory");
    open_sidecar(index);
    scan_all(index);
    warn_of_ending(index);
    for (int list = 0; list < LIST_COUNT; list++)
        link_ranges(index, (enum chunk_list)list);
    return true;
}

void index_release(struct index *index)
{
    files_close(index->descriptors);
    files_close(index->overlays);
    columns_release(index->lists, LIST_COUNT);
    bytes_release(&index->stored);
    libdeflate_free_decompressor(index->inflater);
}
