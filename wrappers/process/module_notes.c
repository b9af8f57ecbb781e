#include "process/module_notes.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "recording.h"
#include "trace/facts.h"
#include "warn.h"

#define MAX_MODULES 2048

struct module_set {
    uint64_t hashes[MAX_MODULES];
    size_t count;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned long long loads_seen;
static struct module_set noted;
static struct module_set loaded;

static void note_module(const struct dl_phdr_info *module)
{
    char text[TRACE_NOTE_MAX];
    trace_facts_of_module(module, text);
    tracer_note(TRACE_NOTE_MODULE, "%s", text);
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

    uint64_t hash = XXH64(info->dlpi_name, strlen(info->dlpi_name), info->dlpi_addr);
    loaded.hashes[loaded.count++] = hash;
    if (!is_noted(hash))
        note_module(info);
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
