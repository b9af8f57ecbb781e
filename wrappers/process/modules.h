/* The program and the libraries that it has loaded. */
#ifndef WRAPPERS_PROCESS_MODULES_H
#define WRAPPERS_PROCESS_MODULES_H

#include <link.h>
#include <stdbool.h>
#include <stddef.h>

/* Valid while the module stays loaded. */
struct tracer_module {
    const char *path; /* empty for the program itself */
    uintptr_t bias;
    const ElfW(Phdr) * segments;
    size_t segment_count;
};

/* False if the address lies in none. */
bool tracer_module_at(const void *address, struct tracer_module *module);
/* Finds one whose soname starts with this. */
bool tracer_module_named(const char *prefix, struct tracer_module *module);
/* The one at this place in the order of loading. False past the last. */
bool tracer_module_numbered(size_t index, struct tracer_module *module);

struct tracer_load_counts {
    unsigned long long loads;
    unsigned long long unloads;
};

struct tracer_load_counts tracer_load_counts(void);
/* Whether the address lies in a module, outside its code. */
bool tracer_is_variable(const void *address);

/* Empty if it has none. */
const char *tracer_module_soname(const struct tracer_module *module);
/* An entry of the dynamic section: a number, or a table. 0 or NULL if it is absent. */
size_t tracer_module_value(const struct tracer_module *module, ElfW(Sxword) tag);
const void *tracer_module_table(const struct tracer_module *module, ElfW(Sxword) tag);
/* The first segment of a type, or NULL. */
const ElfW(Phdr) * tracer_module_segment(const struct tracer_module *module, ElfW(Word) type);

struct tracer_extent {
    uintptr_t start;
    uintptr_t end;
};

struct tracer_extent tracer_module_extent(const struct tracer_module *module);

static inline struct tracer_module tracer_module_from(const struct dl_phdr_info *info)
{
    return (struct tracer_module){info->dlpi_name, info->dlpi_addr, info->dlpi_phdr,
                                  info->dlpi_phnum};
}

#endif
