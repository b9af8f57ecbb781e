#include "symbols/sites.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "collections/array.h"
#include "collections/names.h"
#include "symbols/symbols.h"

#define MAX_NAMES (1U << 18)
#define NAME_BYTES (24U << 20)
#define NS_PER_SECOND 1000000000

struct module {
    uint64_t bias;
    uint64_t start;
    uint64_t end;
    uint64_t call; /* the next one when it was noted */
    char build_id[129];
    const char *path;
    bool opened;
    struct symbols *symbols;
};

struct sites {
    struct module *modules;
    size_t count;
    size_t capacity;
    time_t recorded;
    struct names names;
    size_t distrusted;
    const char *first_distrusted;
};

static bool parse_module(const struct trace_note *note, struct module *module)
{
    *module = (struct module){.call = note->call};
    uint64_t *numbers[] = {&module->bias, &module->start, &module->end};
    const char *field = note->value;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        char *end;
        *numbers[i] = strtoull(field, &end, 16);
        if (*end != '\t')
            return false;
        field = end + 1;
    }
    size_t digits = strcspn(field, "\t");
    if (digits >= sizeof module->build_id || !field[digits])
        return false;
    memcpy(module->build_id, field, digits);
    module->path = field + digits + 1;
    return true;
}

struct sites *sites_create(const struct trace_reader *reader)
{
    struct sites *sites = calloc(1, sizeof *sites);
    if (!sites)
        return NULL;
    sites->names = NAMES_OF(MAX_NAMES, NAME_BYTES);
    const char *origin = trace_reader_note(reader, TRACE_NOTE_CLOCK_ORIGIN);
    const char *real_time = origin ? strchr(origin, '\t') : NULL;
    sites->recorded = real_time ? strtoll(real_time, NULL, 10) / NS_PER_SECOND : 0;

    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++) {
        struct module module;
        if (strcmp(notes[i].key, TRACE_NOTE_MODULE) || !parse_module(&notes[i], &module))
            continue;
        if (!array_reserve(&sites->modules, &sites->capacity, sites->count + 1, sizeof module)) {
            sites_destroy(sites);
            return NULL;
        }
        sites->modules[sites->count++] = module;
    }
    return sites;
}

void sites_destroy(struct sites *sites)
{
    if (!sites)
        return;
    for (size_t i = 0; i < sites->count; i++)
        symbols_close(sites->modules[i].symbols);
    free(sites->modules);
    names_free(&sites->names);
    free(sites);
}

/* Addresses are used again after dlclose, so take the last module noted by then, or else the next.
 */
static struct module *find_module(struct sites *sites, uint64_t address, uint64_t call)
{
    struct module *found = NULL;
    for (size_t i = 0; i < sites->count; i++) {
        struct module *module = &sites->modules[i];
        if (address >= module->start && address < module->end && (!found || module->call <= call))
            found = module;
    }
    return found;
}

static struct code_place find_place(struct sites *sites, struct module *module, uint64_t offset)
{
    if (!module->opened) {
        module->opened = true;
        module->symbols = symbols_open(module->path, module->build_id, sites->recorded);
        if (!module->symbols && !sites->distrusted++)
            sites->first_distrusted = module->path;
    }
    /* The return address is the instruction after the call, which may be on another line. */
    return module->symbols ? symbols_find(module->symbols, offset - 1) : (struct code_place){0};
}

static uint32_t name_place(struct sites *sites, struct module *module, uint64_t offset)
{
    struct code_place place = find_place(sites, module, offset);
    const char *file = basename(module->path);
    uint32_t name;
    if (place.function && place.file && place.line)
        name = names_format(&sites->names, "%s (%s:%d)", place.function, basename(place.file),
                            place.line);
    else if (place.function)
        name = names_format(&sites->names, "%s+0x%" PRIx64 " (%s)", file, offset, place.function);
    else
        name = names_format(&sites->names, "%s+0x%" PRIx64, file, offset);
    free(place.function);
    return name;
}

const char *sites_name(struct sites *sites, uint64_t address, uint64_t call)
{
    if (!address)
        return "(no site)";
    struct module *module = find_module(sites, address, call);
    uint32_t name = module ? name_place(sites, module, address - module->bias)
                           : names_format(&sites->names, "0x%" PRIx64, address);
    return name == NAME_NONE ? "(other)" : names_text(&sites->names, name);
}

const char *sites_warning(struct sites *sites)
{
    if (!sites->distrusted)
        return NULL;
    return names_text(&sites->names,
                      names_format(&sites->names,
                                   "%s%s changed or gone since the recording, so call sites there "
                                   "are shown as offsets",
                                   sites->first_distrusted,
                                   sites->distrusted > 1 ? " and other files have" : " has"));
}
