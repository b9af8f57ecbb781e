#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATHS_AT_ONCE 8

static char folder[64];

int scratch_setup(void **state)
{
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/glxtrace-test-XXXXXX");
    return mkdtemp(folder) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_teardown(void **state)
{
    (void)state;
    return nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    static char paths[PATHS_AT_ONCE][256];
    static unsigned next;
    char *path = paths[next++ % PATHS_AT_ONCE];
    snprintf(path, sizeof paths[0], "%s/%s", folder, name);
    return path;
}

bool scratch_exists(const char *name)
{
    return access(scratch_path(name), F_OK) == 0;
}

struct bytes scratch_read(const char *name)
{
    struct bytes content = {0};
    struct stat status;
    assert_int_equal(stat(scratch_path(name), &status), 0);
    FILE *file = fopen(scratch_path(name), "rb");
    size_t size = (size_t)status.st_size;
    assert_int_equal(fread(bytes_extend(&content, size), 1, size, file), size);
    fclose(file);
    return content;
}

void scratch_write(const char *name, const void *data, size_t size)
{
    /* Truncating would make ext4 write the old contents out first. */
    unlink(scratch_path(name));
    FILE *file = fopen(scratch_path(name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    fclose(file);
}
