#include "spool/place.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "encode/files.h"

/* A program may need /dev/shm itself, and a container's has room for only two spools. */
#define AMPLE_ROOM (8 * (uint64_t)SPOOL_SIZE)
#define LEAST_ROOM (2 * (uint64_t)SPOOL_SIZE)

struct place_path place_shared_path(const uint8_t uuid[16])
{
    struct place_path path;
    char *end = stpcpy(path.text, PLACE_SHARED_FOLDER "/" PLACE_PREFIX);
    for (int i = 0; i < 16; i++)
        end += snprintf(end, 3, "%02x", uuid[i]);
    memcpy(end, SPOOL_SUFFIX, sizeof SPOOL_SUFFIX);
    return path;
}

bool place_is_stub(const struct spool_identity *identity)
{
    return container_is_sealed(identity, sizeof *identity) && identity->version & PLACE_STUB_FLAG;
}

static bool remove_file(struct place_file *file)
{
    if (file->descriptor < 0)
        return true;
    int failure = errno;
    struct stat opened = {0}, named;
    if (fstat(file->descriptor, &opened) == 0 &&
        fstatat(file->folder, file->name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
        opened.st_ino == named.st_ino && unlinkat(file->folder, file->name, 0) == 0)
        opened.st_nlink--;
    close(file->descriptor);
    close(file->folder);
    file->descriptor = -1;
    errno = failure;
    return opened.st_nlink == 0;
}

static bool create_file(struct place_file *file, const char *path, const char *suffix)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    const char *slash = strrchr(path, '/');
    errno = ENAMETOOLONG;
    if (snprintf(file->name, sizeof file->name, "%s%s", slash ? slash + 1 : path, suffix) >
        NAME_MAX)
        return false;
    file->folder = open(dirname(folder), O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (file->folder < 0)
        return false;
    file->descriptor =
        openat(file->folder, file->name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file->descriptor < 0)
        close(file->folder);
    else
        flock(file->descriptor, LOCK_EX);
    return file->descriptor >= 0;
}

/* Whether a store to blocks that are allocated goes to those very blocks, on this machine. */
static bool writes_in_place(int descriptor)
{
    struct statfs system;
    long flags = 0;
    if (fstatfs(descriptor, &system) != 0)
        return false;
    /* An overlay hides what lies under it, but only ext4 gives its files this flag. */
    if (system.f_type == OVERLAYFS_SUPER_MAGIC)
        return ioctl(descriptor, FS_IOC_GETFLAGS, &flags) == 0 && flags & FS_EXTENT_FL;
    return system.f_type == TMPFS_MAGIC || system.f_type == EXT4_SUPER_MAGIC ||
           system.f_type == XFS_SUPER_MAGIC;
}

/* A slot is allocated before it is lent, since a store to a hole on a full disk raises SIGBUS. */
static struct spool *map_file(int descriptor, uint32_t slots)
{
    errno = writes_in_place(descriptor)
                ? posix_fallocate(descriptor, 0, (off_t)slots * SPOOL_SLOT_SIZE)
                : EOPNOTSUPP;
    void *mapping = errno || ftruncate(descriptor, SPOOL_SIZE) != 0
                        ? MAP_FAILED
                        : mmap(NULL, SPOOL_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    return mapping == MAP_FAILED ? NULL : mapping;
}

static struct spool *map_shared(struct place *place, struct spool_identity stub, uint64_t room)
{
    struct statfs system;
    errno = ENOSPC;
    if (statfs(PLACE_SHARED_FOLDER, &system) != 0 ||
        (uint64_t)system.f_bavail * (uint64_t)system.f_bsize < room)
        return NULL;
    stub.version |= PLACE_STUB_FLAG;
    container_seal(&stub, sizeof stub);
    /* With little room, another process may take the rest meanwhile. */
    uint32_t first_slots = room == AMPLE_ROOM ? SPOOL_EARLY_SLOTS : SPOOL_SLOTS;
    struct spool *spool = NULL;
    if (ftruncate(place->beside.descriptor, 0) == 0 &&
        pwrite(place->beside.descriptor, &stub, sizeof stub, 0) == sizeof stub &&
        create_file(&place->shared, place_shared_path(stub.uuid).text, "") &&
        !(spool = map_file(place->shared.descriptor, first_slots)))
        remove_file(&place->shared);
    return spool;
}

struct spool *place_create(struct place *place, const char *trace_path,
                           const struct spool_identity *identity, bool prefer_beside)
{
    *place = (struct place){.beside.descriptor = -1, .shared.descriptor = -1};
    if (!create_file(&place->beside, trace_path, SPOOL_SUFFIX))
        return NULL;
    struct spool *spool = prefer_beside ? NULL : map_shared(place, *identity, AMPLE_ROOM);
    if (!spool && ftruncate(place->beside.descriptor, 0) == 0)
        spool = map_file(place->beside.descriptor, SPOOL_SLOTS);
    if (!spool)
        spool = map_shared(place, *identity, LEAST_ROOM);
    if (spool)
        snprintf(spool->trace_path, sizeof spool->trace_path, "%s", trace_path);
    else
        remove_file(&place->beside);
    return spool;
}

int place_allocate_rest(const struct place *place)
{
    int descriptor = place->shared.descriptor;
    return descriptor < 0 ? 0 : posix_fallocate(descriptor, 0, SPOOL_SIZE);
}

void place_touch(const struct place *place)
{
    if (place->shared.descriptor >= 0)
        futimens(place->shared.descriptor, NULL);
}

bool place_remove(struct place *place)
{
    /* The stub goes first: without its spool it would tell of a loss. */
    if (place->shared.descriptor >= 0)
        (void)!ftruncate(place->beside.descriptor, 0);
    bool removed = remove_file(&place->beside);
    return remove_file(&place->shared) && removed;
}

int place_open_shared(int stub, const uint8_t uuid[16])
{
    struct stat stub_status, status;
    int descriptor = files_open_beside(place_shared_path(uuid).text, "", O_RDONLY | O_NOFOLLOW);
    /* Anyone can make a file in that folder. */
    if (descriptor < 0 || (fstat(stub, &stub_status) == 0 && fstat(descriptor, &status) == 0 &&
                           (status.st_uid == stub_status.st_uid || status.st_uid == geteuid())))
        return descriptor;
    close(descriptor);
    errno = ENOENT;
    return -1;
}

void place_remove_earlier(const char *trace_path)
{
    struct spool_identity identity;
    int stub = files_open_beside(trace_path, SPOOL_SUFFIX, O_RDONLY | O_NOFOLLOW);
    int shared =
        stub >= 0 && container_read(stub, &identity, sizeof identity, 0) && place_is_stub(&identity)
            ? place_open_shared(stub, identity.uuid)
            : -1;
    if (shared >= 0 && flock(shared, LOCK_EX | LOCK_NB) == 0) {
        place_bring_home(shared, stub);
        unlink(place_shared_path(identity.uuid).text);
    }
    files_close((const int[]){stub, shared});
    files_remove_beside(trace_path, SPOOL_SUFFIX);
}
