#include "lookup/relocations.h"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__i386__)
typedef Elf32_Rel relocation;
#define SYMBOL_OF ELF32_R_SYM
#define IS_COPY(info) (ELF32_R_TYPE(info) == R_386_COPY)
#define DATA_TABLE DT_REL
#define DATA_TABLE_SIZE DT_RELSZ
#define RELATIVE_COUNT DT_RELCOUNT
#else
typedef Elf64_Rela relocation;
#define SYMBOL_OF ELF64_R_SYM
#define IS_COPY(info) (ELF64_R_TYPE(info) == R_X86_64_COPY || ELF64_R_TYPE(info) == R_AARCH64_COPY)
#define DATA_TABLE DT_RELA
#define DATA_TABLE_SIZE DT_RELASZ
#define RELATIVE_COUNT DT_RELACOUNT
#endif

static bool visit_table(const struct tracer_module *module, enum tracer_reference_kind kind,
                        bool (*visit)(const struct tracer_reference *, const void *),
                        const void *data)
{
    bool calls = kind == TRACER_REFERENCE_CALL;
    const relocation *table = tracer_module_table(module, calls ? DT_JMPREL : DATA_TABLE);
    size_t size = tracer_module_value(module, calls ? DT_PLTRELSZ : DATA_TABLE_SIZE);
    size_t first = calls ? 0 : tracer_module_value(module, RELATIVE_COUNT);
    const ElfW(Sym) *symbols = tracer_module_table(module, DT_SYMTAB);
    const char *names = tracer_module_table(module, DT_STRTAB);
    for (size_t i = first; i < size / sizeof *table; i++) {
        const ElfW(Sym) *symbol = &symbols[SYMBOL_OF(table[i].r_info)];
        struct tracer_reference reference = {
            module, IS_COPY(table[i].r_info) ? TRACER_REFERENCE_COPY : kind, symbol,
            names + symbol->st_name, (void **)(module->bias + table[i].r_offset)};
        if (visit(&reference, data))
            return true;
    }
    return false;
}

bool tracer_references_visit(const struct tracer_module *module,
                             bool (*visit)(const struct tracer_reference *, const void *data),
                             const void *data)
{
    return visit_table(module, TRACER_REFERENCE_CALL, visit, data) ||
           (!(tracer_module_value(module, DT_FLAGS) & DF_TEXTREL) &&
            visit_table(module, TRACER_REFERENCE_DATA, visit, data));
}

bool tracer_reference_store(const struct tracer_reference *reference, void *value)
{
    const struct tracer_module *module = reference->module;
    const ElfW(Phdr) *sealed = tracer_module_segment(module, PT_GNU_RELRO);
    uintptr_t page_size = (uintptr_t)getpagesize();
    uintptr_t page = (uintptr_t)reference->slot & -page_size;
    uintptr_t start = sealed ? module->bias + sealed->p_vaddr : 0;
    bool is_sealed = sealed && (uintptr_t)reference->slot >= start &&
                     page + page_size <= start + sealed->p_memsz;

    static pthread_mutex_t sealing = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&sealing);
    bool is_open = !is_sealed || mprotect((void *)page, page_size, PROT_READ | PROT_WRITE) == 0;
    if (is_open)
        *reference->slot = value;
    if (is_open && is_sealed)
        mprotect((void *)page, page_size, PROT_READ);
    pthread_mutex_unlock(&sealing);
    return is_open;
}
