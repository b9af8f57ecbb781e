#include "lookup/rebind.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

#include "lookup/loader.h"
#include "lookup/relocations.h"
#include "lookup/resolve.h"
#include "warn.h"

#define MAX_VISITED 2048

/* Modules seen since the last unload. The lock is never held across a call of the loader's. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const void *visited[MAX_VISITED];
static size_t visited_count;
static unsigned long long unloads_seen;

/* If the lock is taken, or a fork has left it so, a second visit does no harm but to the time. */
static bool first_visit(const void *handle, unsigned long long unloads)
{
    if (pthread_mutex_trylock(&lock) != 0)
        return true;
    if (unloads != unloads_seen)
        visited_count = 0;
    unloads_seen = unloads;
    size_t at = 0;
    while (at < visited_count && visited[at] != handle)
        at++;
    bool first = at == visited_count && at < MAX_VISITED;
    if (first)
        visited[visited_count++] = handle;
    pthread_mutex_unlock(&lock);
    return first;
}

static bool rebind_import(const struct tracer_reference *reference, const void *unused)
{
    (void)unused;
    const char *name = reference->name;
    int id = tracer_command_of(name);
    if (reference->symbol->st_shndx != SHN_UNDEF || (id < 0 && strcmp(name, "dlsym") != 0))
        return false;
    void *ours = id < 0 ? (void *)dlsym : (void *)tracer_wrappers[id];
    if (*reference->slot == ours || tracer_loader_symbol(RTLD_DEFAULT, name) != ours)
        return false;
    void *bound = tracer_loader_symbol_from(reference->module, name);
    if (!bound || (*reference->slot != bound && reference->kind != TRACER_REFERENCE_CALL))
        return false;
    if ((id < 0 || tracer_wrap_symbol(id, bound, reference->slot) == ours) &&
        !tracer_reference_store(reference, ours))
        tracer_warn("%s is bound straight to GL: its calls are not recorded",
                    reference->module->path);
    return false;
}

static void rebind_tree(void *handle, unsigned long long unloads)
{
    struct link_map *map;
    struct tracer_module module;
    if (!first_visit(handle, unloads) || dlinfo(handle, RTLD_DI_LINKMAP, &map) != 0 ||
        !tracer_module_at(map->l_ld, &module) || !module.path[0])
        return;
    tracer_references_visit(&module, rebind_import, NULL);

    const char *names = tracer_module_table(&module, DT_STRTAB);
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++) {
        void *needed = entry->d_tag == DT_NEEDED
                           ? dlopen(names + entry->d_un.d_val, RTLD_LAZY | RTLD_NOLOAD)
                           : NULL;
        if (needed) {
            rebind_tree(needed, unloads);
            dlclose(needed);
        }
    }
}

void tracer_rebind(void *handle)
{
    /* A program may look up thousands of names, so search for GL only once for each load. */
    static _Atomic unsigned long long loads_without_gl;
    static _Atomic bool has_gl;
    struct tracer_load_counts counts = tracer_load_counts();
    if (!has_gl && counts.loads != loads_without_gl) {
        if (tracer_gl_library_is_loaded())
            has_gl = true;
        else
            loads_without_gl = counts.loads;
    }
    if (has_gl)
        rebind_tree(handle, counts.unloads);
}
