#include "trace/recover.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/files.h"
#include "keep/keeper.h"
#include "read/index.h"
#include "spool/remains.h"
#include "trace/location.h"

static const char *const suffixes[FILE_COUNT] = {"", TIME_SUFFIX};

static bool open_to_append(const struct remains *remains, enum file_role file,
                           const uint8_t uuid[16], int *descriptor, struct trace_error *error)
{
    struct stat status;
    struct file_header header;
    *descriptor = files_open_beside(remains->path, suffixes[file], O_RDWR | O_NOFOLLOW);
    if (*descriptor < 0 || fstat(*descriptor, &status) != 0)
        return trace_fail(error, "cannot write %s%s: %s", remains->path, suffixes[file],
                          strerror(errno));
    if ((uint64_t)status.st_size < remains->file_size[file] ||
        !container_read(*descriptor, &header, sizeof header, 0) ||
        memcmp(header.uuid, uuid, sizeof header.uuid) != 0)
        return trace_fail(error, "%s%s is not as the process left it, so its spool does not fit",
                          remains->path, suffixes[file]);
    return true;
}

/* The spool is removed last and never changed, so this can be cut short and done again. */
static bool fold(struct remains *remains, const uint8_t uuid[16], struct trace_error *error)
{
    int descriptors[FILE_COUNT] = {-1, -1};
    bool done = open_to_append(remains, FILE_TRACE, uuid, &descriptors[FILE_TRACE], error) &&
                open_to_append(remains, FILE_TIME, uuid, &descriptors[FILE_TIME], error);
    for (int file = 0; file < FILE_COUNT && done; file++)
        if (ftruncate(descriptors[file], (off_t)remains->file_size[file]) != 0)
            done = trace_fail(error, "cannot write %s%s: %s", remains->path, suffixes[file],
                              strerror(errno));
    done = done && remains_drain(remains, descriptors, remains->file_size, error);
    files_close(descriptors);
    if (done) {
        keeper_remove_copy(remains->path, uuid);
        remains_remove(remains, uuid);
    }
    return done;
}

enum trace_recovery trace_recover(const char *path, struct trace_error *error)
{
    char target[PATH_MAX];
    path = trace_locate(path, target);
    struct file_header header;
    int descriptor = index_open_trace(path, &header, error);
    if (descriptor < 0)
        return TRACE_RECOVERY_FAILED;
    close(descriptor);

    struct remains remains;
    enum trace_recovery result = TRACE_RECOVERY_FAILED;
    switch (remains_open(&remains, path, header.uuid, true, error)) {
    case REMAINS_NONE:
        result = TRACE_RECOVERY_NOT_NEEDED;
        break;
    case REMAINS_LIVE:
        result = TRACE_RECOVERY_LIVE;
        break;
    case REMAINS_READY:
        if (fold(&remains, header.uuid, error))
            result = TRACE_RECOVERY_DONE;
        break;
    default:
        break;
    }
    remains_close(&remains);
    return result;
}
