#include "symbols/symbols.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* From the C++ run-time library, which has no C header. */
char *__cxa_demangle(const char *name, char *buffer, size_t *size, int *status);

struct symbols {
    Dwfl *session;
    Dwfl_Module *module;
};

static bool has_build_id(Dwfl_Module *module, const char *expected)
{
    const unsigned char *bytes;
    GElf_Addr address;
    int size = dwfl_module_build_id(module, &bytes, &address);
    if (size < 0 || strlen(expected) != 2 * (size_t)size)
        return false;
    for (int i = 0; i < size; i++) {
        char digits[3];
        snprintf(digits, sizeof digits, "%02x", bytes[i]);
        if (strncasecmp(digits, expected + 2 * i, 2))
            return false;
    }
    return true;
}

/* -1 on failure. The path comes from the trace, so it may name a pipe or a device. */
static int open_regular_file(const char *path, time_t *modified)
{
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode))
        return -1;
    *modified = status.st_mtime;
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

struct symbols *symbols_open(const char *path, const char *build_id, time_t recorded)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_standard_find_debuginfo,
                                             .section_address = dwfl_offline_section_address};
    /* libdw has no other switch for its downloads. */
    unsetenv("DEBUGINFOD_URLS");
    struct symbols *symbols = calloc(1, sizeof *symbols);
    if (!symbols)
        return NULL;
    time_t modified = 0;
    int file = open_regular_file(path, &modified);
    symbols->session = file < 0 ? NULL : dwfl_begin(&callbacks);
    if (symbols->session)
        symbols->module = dwfl_report_elf(symbols->session, path, path, file, 0, true);
    if (!symbols->module && file >= 0)
        close(file);
    if (symbols->module && !dwfl_report_end(symbols->session, NULL, NULL) &&
        has_build_id(symbols->module, build_id) && (*build_id || modified <= recorded))
        return symbols;
    symbols_close(symbols);
    return NULL;
}

void symbols_close(struct symbols *symbols)
{
    if (symbols)
        dwfl_end(symbols->session);
    free(symbols);
}

/* Clang leaves out the index that libdw's own search needs. */
static bool find_unit(Dwarf *dwarf, Dwarf_Addr address, Dwarf_Die *unit)
{
    if (dwarf_addrdie(dwarf, address, unit))
        return true;
    for (Dwarf_CU *next = NULL; !dwarf_get_units(dwarf, next, &next, NULL, NULL, unit, NULL);)
        if (dwarf_haspc(unit, address) > 0)
            return true;
    return false;
}

/* The innermost, since that is the one that the line is in. */
static const char *find_function(Dwarf_Die *unit, Dwarf_Addr address)
{
    Dwarf_Die *scopes = NULL;
    int count = dwarf_getscopes(unit, address, &scopes);
    const char *name = NULL;
    for (int i = 0; i < count && !name; i++) {
        int tag = dwarf_tag(&scopes[i]);
        if (tag != DW_TAG_subprogram && tag != DW_TAG_inlined_subroutine)
            continue;
        Dwarf_Attribute attribute;
        name = dwarf_formstring(dwarf_attr_integrate(&scopes[i], DW_AT_linkage_name, &attribute));
        name = name ? name : dwarf_diename(&scopes[i]);
    }
    free(scopes);
    return name;
}

static const char *find_symbol(Dwfl_Module *module, uint64_t address)
{
    GElf_Off offset;
    GElf_Sym symbol;
    const char *name = dwfl_module_addrinfo(module, address, &offset, &symbol, NULL, NULL, NULL);
    /* In a stripped file, the nearest symbol may belong to some other function. */
    return name && offset < symbol.st_size ? name : NULL;
}

/* Without the parameters, which would crowd out the rest of a table. */
static char *demangle(const char *name)
{
    char *plain = strncmp(name, "_Z", 2) ? NULL : __cxa_demangle(name, NULL, NULL, NULL);
    if (!plain)
        return strdup(name);
    char *cursor = strrchr(plain, ')');
    for (int depth = 0; cursor && cursor > plain; cursor--) {
        depth += (*cursor == ')') - (*cursor == '(');
        if (!depth) {
            *cursor = '\0';
            break;
        }
    }
    return plain;
}

struct code_place symbols_find(struct symbols *symbols, uint64_t address)
{
    struct code_place place = {0};
    const char *function = NULL;
    Dwarf_Addr bias;
    Dwarf *dwarf = dwfl_module_getdwarf(symbols->module, &bias);
    Dwarf_Die unit;
    if (dwarf && find_unit(dwarf, address - bias, &unit)) {
        Dwarf_Line *line = dwarf_getsrc_die(&unit, address - bias);
        if (line && !dwarf_lineno(line, &place.line))
            place.file = dwarf_linesrc(line, NULL, NULL);
        function = find_function(&unit, address - bias);
    }
    function = function ? function : find_symbol(symbols->module, address);
    place.function = function ? demangle(function) : NULL;
    return place;
}
