#include "lookup/preload_order.h"

#include <dlfcn.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lookup/loader.h"
#include "process/environment.h"

#define PRELOAD "LD_PRELOAD="
#define SEPARATORS ": "

static const char *const vital_names[] = {"dlsym", "glXSwapBuffers", "eglSwapBuffers",
                                          "glXGetProcAddressARB", "eglGetProcAddress"};

static const char *preload_list(void)
{
    for (char **entry = environ; entry && *entry; entry++)
        if (strncmp(*entry, PRELOAD, strlen(PRELOAD)) == 0)
            return *entry + strlen(PRELOAD);
    return "";
}

/* The entry of the list that loaded the module at this address, or NULL. */
static const char *entry_of(const char *list, const void *address)
{
    struct tracer_module module;
    if (!tracer_module_at(address, &module) || !module.path[0])
        return NULL;
    const char *name = basename(module.path);
    for (const char *entry = list; *entry; entry += strspn(entry, SEPARATORS)) {
        const char *end = entry + strcspn(entry, SEPARATORS);
        const char *slash = memrchr(entry, '/', (size_t)(end - entry));
        const char *file = slash ? slash + 1 : entry;
        if (file + strlen(name) == end && strncmp(file, name, strlen(name)) == 0)
            return entry;
        entry = end;
    }
    return NULL;
}

/* The name that the program was started by, unless that is a script, which argv already allows for.
 */
static const char *program_path(void)
{
    const char *started = (const char *)getauxval(AT_EXECFN);
    struct stat named;
    struct stat running;
    if (started && stat(started, &named) == 0 && stat("/proc/self/exe", &running) == 0 &&
        named.st_dev == running.st_dev && named.st_ino == running.st_ino)
        return started;
    return "/proc/self/exe";
}

void tracer_preload_come_first(char **argv)
{
    const char *list = preload_list();
    const char *ours = entry_of(list, vital_names);
    /* With no interpreter's base, the loader was run by name and has eaten its arguments. */
    if (!ours || ours == list || !getauxval(AT_BASE))
        return;

    const char *first = ours;
    for (size_t i = 0; i < sizeof vital_names / sizeof *vital_names; i++) {
        const char *entry = entry_of(list, tracer_loader_symbol(RTLD_DEFAULT, vital_names[i]));
        if (entry && entry < first)
            first = entry;
    }
    int length = (int)strcspn(ours, SEPARATORS);
    if (first != ours &&
        tracer_environment_set(PRELOAD "%.*s%.*s:%.*s%s", (int)(first - list), list, length, ours,
                               (int)(ours - first - 1), first, ours + length))
        execve(program_path(), argv, environ);
}
