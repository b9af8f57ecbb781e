#include "process/module_notes.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "process/modules.h"
#include "recording.h"
#include "warn.h"

#define MAX_MODULES 2048
#define MAX_BUILD_ID 64

struct module_set {
    uint64_t hashes[MAX_MODULES];
    size_t count;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned long long loads_seen;
static struct module_set noted;
static struct module_set loaded;

static void find_build_id(const struct tracer_module *module, const ElfW(Phdr) * segment, char *hex)
{
    const unsigned char *notes = (const unsigned char *)(module->bias + segment->p_vaddr);
    size_t slack = segment->p_align == 8 ? 7 : 3;
    for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
        const ElfW(Nhdr) *note = (const ElfW(Nhdr) *)(notes + at);
        size_t value = (at + sizeof *note + note->n_namesz + slack) & ~slack;
        if (value + note->n_descsz > segment->p_memsz)
            return;
        if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == 4 && !memcmp(note + 1, "GNU", 4))
            for (size_t i = 0; i < note->n_descsz && i < MAX_BUILD_ID; i++)
                snprintf(hex + 2 * i, 3, "%02x", notes[value + i]);
        at = (value + note->n_descsz + slack) & ~slack;
    }
}

static void note_module(const struct tracer_module *module)
{
    char build_id[2 * MAX_BUILD_ID + 1] = "";
    for (size_t i = 0; i < module->segment_count; i++)
        if (module->segments[i].p_type == PT_NOTE)
            find_build_id(module, &module->segments[i], build_id);

    char absolute[PATH_MAX];
    const char *path = module->path;
    if (path[0] != '/' && realpath(path[0] ? path : "/proc/self/exe", absolute))
        path = absolute;
    struct tracer_extent extent = tracer_module_extent(module);
    tracer_note(TRACE_NOTE_MODULE, "%" PRIxPTR "\t%" PRIxPTR "\t%" PRIxPTR "\t%s\t%s", module->bias,
                extent.start, extent.end, build_id, path);
}

static bool is_noted(uint64_t hash)
{
    for (size_t i = 0; i < noted.count; i++)
        if (noted.hashes[i] == hash)
            return true;
    return false;
}

static int note_if_new(struct dl_phdr_info *info, size_t size, void *data)
{
    (void)size;
    (void)data;
    if (loaded.count == MAX_MODULES || (loaded.count == 0 && info->dlpi_adds == loads_seen))
        return 1;
    loads_seen = info->dlpi_adds;

    struct tracer_module module = tracer_module_from(info);
    uint64_t hash = XXH64(module.path, strlen(module.path), module.bias);
    loaded.hashes[loaded.count++] = hash;
    if (!is_noted(hash))
        note_module(&module);
    return 0;
}

void tracer_modules_note_new(void)
{
    /* To wait here might be to wait for a thread that needs the loader's lock, which we may hold.
     */
    if (!tracer_session() || pthread_mutex_trylock(&lock) != 0)
        return;
    int saved = errno;
    loaded.count = 0;
    dl_iterate_phdr(note_if_new, NULL);
    if (loaded.count)
        noted = loaded;
    errno = saved;
    pthread_mutex_unlock(&lock);
}

void tracer_modules_forget(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    loads_seen = 0;
    noted.count = 0;
}
