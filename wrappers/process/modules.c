#include "process/modules.h"

#include <string.h>

const ElfW(Phdr) * tracer_module_segment(const struct tracer_module *module, ElfW(Word) type)
{
    for (size_t i = 0; i < module->segment_count; i++)
        if (module->segments[i].p_type == type)
            return &module->segments[i];
    return NULL;
}

struct tracer_extent tracer_module_extent(const struct tracer_module *module)
{
    struct tracer_extent extent = {0, 0};
    for (size_t i = 0; i < module->segment_count; i++) {
        const ElfW(Phdr) *segment = &module->segments[i];
        if (segment->p_type != PT_LOAD)
            continue;
        if (!extent.end)
            extent.start = module->bias + segment->p_vaddr;
        extent.end = module->bias + segment->p_vaddr + segment->p_memsz;
    }
    return extent;
}

struct search {
    uintptr_t address;
    const char *prefix;
    struct tracer_module *found;
};

static int holds_address(struct dl_phdr_info *info, size_t size, void *data)
{
    (void)size;
    struct search *search = data;
    *search->found = tracer_module_from(info);
    struct tracer_extent extent = tracer_module_extent(search->found);
    return search->address >= extent.start && search->address < extent.end;
}

bool tracer_module_at(const void *address, struct tracer_module *module)
{
    return dl_iterate_phdr(holds_address, &(struct search){(uintptr_t)address, NULL, module});
}

static int has_prefix(struct dl_phdr_info *info, size_t size, void *data)
{
    (void)size;
    struct search *search = data;
    *search->found = tracer_module_from(info);
    const char *soname = tracer_module_soname(search->found);
    return strncmp(soname, search->prefix, strlen(search->prefix)) == 0;
}

bool tracer_module_named(const char *prefix, struct tracer_module *module)
{
    return dl_iterate_phdr(has_prefix, &(struct search){0, prefix, module});
}

static int counts_down(struct dl_phdr_info *info, size_t size, void *data)
{
    (void)size;
    struct search *search = data;
    *search->found = tracer_module_from(info);
    return search->address-- == 0;
}

bool tracer_module_numbered(size_t index, struct tracer_module *module)
{
    return dl_iterate_phdr(counts_down, &(struct search){index, NULL, module});
}

static int read_counts(struct dl_phdr_info *info, size_t size, void *counts)
{
    (void)size;
    *(struct tracer_load_counts *)counts =
        (struct tracer_load_counts){info->dlpi_adds, info->dlpi_subs};
    return 1;
}

struct tracer_load_counts tracer_load_counts(void)
{
    struct tracer_load_counts counts = {0, 0};
    dl_iterate_phdr(read_counts, &counts);
    return counts;
}

bool tracer_is_variable(const void *address)
{
    struct tracer_module module;
    if (!address || !tracer_module_at(address, &module))
        return false;
    for (size_t i = 0; i < module.segment_count; i++) {
        const ElfW(Phdr) *segment = &module.segments[i];
        if (segment->p_type == PT_LOAD &&
            (uintptr_t)address - (module.bias + segment->p_vaddr) < segment->p_memsz)
            return !(segment->p_flags & PF_X);
    }
    return false;
}

size_t tracer_module_value(const struct tracer_module *module, ElfW(Sxword) tag)
{
    const ElfW(Phdr) *segment = tracer_module_segment(module, PT_DYNAMIC);
    if (!segment)
        return 0;
    const ElfW(Dyn) *entry = (const ElfW(Dyn) *)(module->bias + segment->p_vaddr);
    while (entry->d_tag != DT_NULL && entry->d_tag != tag)
        entry++;
    return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

const void *tracer_module_table(const struct tracer_module *module, ElfW(Sxword) tag)
{
    uintptr_t address = tracer_module_value(module, tag);
    /* The loader relocates these entries, unless the section is read-only, as the vDSO's is. */
    return (const void *)(address && address < module->bias ? address + module->bias : address);
}

const char *tracer_module_soname(const struct tracer_module *module)
{
    size_t offset = tracer_module_value(module, DT_SONAME);
    return offset ? (const char *)tracer_module_table(module, DT_STRTAB) + offset : "";
}
