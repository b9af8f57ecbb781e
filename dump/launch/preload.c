#include "launch/preload.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "launch/companion.h"

#define LINK_NAME "glxtrace.so"
/* The loader splits LD_PRELOAD at these, or expands them, and has no way to quote. */
#define UNQUOTABLE " :$"

/* What the loader puts for $LIB, on Debian and elsewhere. */
static const struct {
    const char *folder;
    bool is_32_bit;
} expansions[] = {
    {"lib64", false},
    {"lib32", true},
    {"lib/x86_64-linux-gnu", false},
    {"lib/i386-linux-gnu", true},
    {"lib/i686-linux-gnu", true},
};

static bool add_link(const char *root, const char *folder, const char *target)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, folder);
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        return false;
    snprintf(path, sizeof path, "%s/%s/" LINK_NAME, root, folder);
    return symlink(target, path) == 0;
}

static bool link_both(const char *root, const char *native, const char *narrow)
{
    /* Plain lib is the 32-bit one only where a folder of its own holds the 64-bit libraries. */
    struct stat lib64;
    bool lib_is_narrow = lstat("/usr/lib64", &lib64) == 0 && S_ISDIR(lib64.st_mode);
    bool linked = add_link(root, "lib", lib_is_narrow ? narrow : native);
    for (size_t i = 0; linked && i < sizeof expansions / sizeof *expansions; i++)
        linked = add_link(root, expansions[i].folder, expansions[i].is_32_bit ? narrow : native);
    return linked;
}

bool preload_prepare(struct preload *preload, const char *folder, struct trace_error *error)
{
    char native[PATH_MAX];
    char narrow[PATH_MAX];
    if (!companion_find_tracer(native, error))
        return false;
    preload->serves_32_bit = companion_find_tracer32(narrow);
    if (!preload->serves_32_bit && !strpbrk(native, UNQUOTABLE)) {
        snprintf(preload->entry, sizeof preload->entry, "%s", native);
        return true;
    }
    if (strpbrk(folder, UNQUOTABLE))
        return trace_fail(error,
                          "LD_PRELOAD cannot name a file in %s; set TMPDIR to a folder "
                          "without a space, colon or dollar sign in its path",
                          folder);
    snprintf(preload->entry, sizeof preload->entry, "%s/%s" LINK_NAME, folder,
             preload->serves_32_bit ? "$LIB/" : "");
    bool linked =
        preload->serves_32_bit ? link_both(folder, native, narrow) : add_link(folder, ".", native);
    return linked || trace_fail(error, "cannot make a link in %s: %s", folder, strerror(errno));
}
