#include "symbols/sites.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "collections/array.h"
#include "collections/names.h"
#include "symbols/symbols.h"

#define MAX_NAMES (1U << 18)
#define NAME_BYTES (24U << 20)
#define MAX_ADDRESSES (1U << 16)
#define MAX_INLINED 12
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

struct named_address {
    const struct module *module;
    size_t count;
    struct site_function functions[MAX_INLINED];
};

struct sites {
    struct module *modules;
    size_t count;
    size_t capacity;
    time_t recorded;
    const char *architecture;
    struct names names;
    struct map addresses;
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
    sites->addresses = MAP_OF(struct named_address, MAX_ADDRESSES);
    sites->architecture = trace_reader_note(reader, TRACE_NOTE_ARCHITECTURE);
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
    map_free(&sites->addresses);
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

static struct symbols *symbols_of(struct sites *sites, struct module *module)
{
    if (!module)
        return NULL;
    if (!module->opened) {
        module->opened = true;
        module->symbols = symbols_open(module->path, module->build_id, sites->recorded);
        if (!module->symbols && !symbols_is_vdso(module->path) && !sites->distrusted++)
            sites->first_distrusted = module->path;
    }
    return module->symbols;
}

struct site_module sites_module(struct sites *sites, uint64_t address, uint64_t call)
{
    struct module *module = find_module(sites, address, call);
    return (struct site_module){symbols_of(sites, module), module ? module->bias : 0};
}

const char *sites_architecture(const struct sites *sites)
{
    return sites->architecture ? sites->architecture : "";
}

static const char *keep_text(struct sites *sites, char *text)
{
    uint32_t name = text ? names_intern(&sites->names, text, strlen(text)) : NAME_NONE;
    free(text);
    return names_text(&sites->names, name);
}

static struct site_function name_place(struct sites *sites, const struct module *module,
                                       uint64_t address, struct code_place place)
{
    const char *file = module ? basename(module->path) : "";
    uint64_t offset = module ? address - module->bias : address;
    uint32_t name;
    if (place.function && place.file && place.line)
        name = names_format(&sites->names, "%s (%s:%d)", place.function, basename(place.file),
                            place.line);
    else if (place.function)
        name = names_format(&sites->names, "%s+0x%" PRIx64 " (%s)", file, offset, place.function);
    else
        name = names_format(&sites->names, "%s%s0x%" PRIx64, file, module ? "+" : "", offset);
    return (struct site_function){name == NAME_NONE ? "(other)" : names_text(&sites->names, name),
                                  keep_text(sites, place.function), file};
}

static size_t name_places(struct sites *sites, struct module *module, uint64_t address,
                          struct site_function *functions, size_t room)
{
    struct code_place places[MAX_INLINED] = {0};
    struct symbols *symbols = symbols_of(sites, module);
    /* The return address is the instruction after the call, which may be on another line. */
    size_t count = symbols ? symbols_find(symbols, address - module->bias - 1, places, room) : 1;
    for (size_t i = 0; i < count; i++)
        functions[i] = name_place(sites, module, address, places[i]);
    return count;
}

const char *sites_name(struct sites *sites, uint64_t address, uint64_t call)
{
    if (!address)
        return "(no site)";
    struct site_function function;
    name_places(sites, find_module(sites, address, call), address, &function, 1);
    return function.place;
}

const struct site_function *sites_functions(struct sites *sites, uint64_t address, uint64_t call,
                                            size_t *count)
{
    struct module *module = find_module(sites, address, call);
    struct named_address *named = map_obtain(&sites->addresses, address);
    if (!named)
        return NULL;
    if (!named->count || named->module != module) {
        named->module = module;
        named->count = name_places(sites, module, address, named->functions, MAX_INLINED);
    }
    *count = named->count;
    return named->functions;
}

const char *sites_as_guess(struct sites *sites, const char *place)
{
    uint32_t name = names_format(&sites->names, "%s [guessed]", place);
    return name == NAME_NONE ? "(other)" : names_text(&sites->names, name);
}

const char *sites_variable(struct sites *sites, uint64_t address, uint64_t call)
{
    struct site_module module = sites_module(sites, address, call);
    return module.symbols ? keep_text(sites, symbols_name(module.symbols, address - module.bias))
                          : NULL;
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
