#include "lookup/rebind.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "lookup/loader.h"
#include "lookup/resolve.h"
#include "warn.h"

#define MAX_VISITED 2048

#if defined(__i386__)
typedef Elf32_Rel relocation;
#define SYMBOL_OF ELF32_R_SYM
#define DATA_TABLE DT_REL
#define DATA_TABLE_SIZE DT_RELSZ
#define RELATIVE_COUNT DT_RELCOUNT
#else
typedef Elf64_Rela relocation;
#define SYMBOL_OF ELF64_R_SYM
#define DATA_TABLE DT_RELA
#define DATA_TABLE_SIZE DT_RELASZ
#define RELATIVE_COUNT DT_RELACOUNT
#endif

/* Modules seen since the last unload. The lock is never held across a call of the loader's. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const void *visited[MAX_VISITED];
static size_t visited_count;
static unsigned long long unloads_seen;

struct loader_counts {
    unsigned long long loads;
    unsigned long long unloads;
};

static int read_counts(struct dl_phdr_info *info, size_t size, void *counts)
{
    (void)size;
    *(struct loader_counts *)counts = (struct loader_counts){info->dlpi_adds, info->dlpi_subs};
    return 1;
}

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

static void store(const struct tracer_module *module, void **slot, void *value)
{
    const ElfW(Phdr) *sealed = tracer_module_segment(module, PT_GNU_RELRO);
    uintptr_t page_size = (uintptr_t)getpagesize();
    uintptr_t page = (uintptr_t)slot & -page_size;
    uintptr_t start = sealed ? module->bias + sealed->p_vaddr : 0;
    bool is_sealed =
        sealed && (uintptr_t)slot >= start && page + page_size <= start + sealed->p_memsz;

    static pthread_mutex_t sealing = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&sealing);
    if (!is_sealed) {
        *slot = value;
    } else if (mprotect((void *)page, page_size, PROT_READ | PROT_WRITE) == 0) {
        *slot = value;
        mprotect((void *)page, page_size, PROT_READ);
    } else {
        tracer_warn("%s is bound straight to GL: its calls are not recorded", module->path);
    }
    pthread_mutex_unlock(&sealing);
}

static void rebind_import(const struct tracer_module *module, void **slot, const char *name,
                          bool is_call)
{
    int id = tracer_command_of(name);
    if (id < 0 && strcmp(name, "dlsym") != 0)
        return;
    void *ours = id < 0 ? (void *)dlsym : (void *)tracer_wrappers[id];
    if (*slot == ours || tracer_loader_symbol(RTLD_DEFAULT, name) != ours)
        return;
    /* The slot of a call may not be bound yet. */
    void *bound = tracer_loader_symbol_from(module, name);
    if (!bound || (*slot != bound && !is_call))
        return;
    if (id < 0 || tracer_wrap_symbol(id, bound, slot) == ours)
        store(module, slot, ours);
}

static void rebind_table(const struct tracer_module *module, const relocation *table, size_t first,
                         size_t size, bool are_calls)
{
    const ElfW(Sym) *symbols = tracer_module_table(module, DT_SYMTAB);
    const char *names = tracer_module_table(module, DT_STRTAB);
    for (size_t i = first; i < size / sizeof *table; i++) {
        const ElfW(Sym) *symbol = &symbols[SYMBOL_OF(table[i].r_info)];
        if (symbol->st_shndx == SHN_UNDEF)
            rebind_import(module, (void **)(module->bias + table[i].r_offset),
                          names + symbol->st_name, are_calls);
    }
}

static void rebind_tree(void *handle, unsigned long long unloads)
{
    struct link_map *map;
    struct tracer_module module;
    if (!first_visit(handle, unloads) || dlinfo(handle, RTLD_DI_LINKMAP, &map) != 0 ||
        !tracer_module_at(map->l_ld, &module) || !module.path[0])
        return;
    rebind_table(&module, tracer_module_table(&module, DT_JMPREL), 0,
                 tracer_module_value(&module, DT_PLTRELSZ), true);
    if (!(tracer_module_value(&module, DT_FLAGS) & DF_TEXTREL))
        rebind_table(&module, tracer_module_table(&module, DATA_TABLE),
                     tracer_module_value(&module, RELATIVE_COUNT),
                     tracer_module_value(&module, DATA_TABLE_SIZE), false);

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
    struct loader_counts counts = {0, 0};
    dl_iterate_phdr(read_counts, &counts);
    if (!has_gl && counts.loads != loads_without_gl) {
        if (tracer_gl_library_is_loaded())
            has_gl = true;
        else
            loads_without_gl = counts.loads;
    }
    if (has_gl)
        rebind_tree(handle, counts.unloads);
}
