#include "symbols/symbols.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "collections/map.h"

#define MAX_STARTS (1U << 16)

/* From the C++ run-time library, which has no C header. */
char *__cxa_demangle(const char *name, char *buffer, size_t *size, int *status);

struct symbols {
    Dwfl *session;
    Dwfl_Module *module;
    struct map starts; /* libdw searches the whole symbol table each time */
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

/* The code that the kernel maps into every process has no file, but is the same in this one. */
static int open_own_vdso(void)
{
    const ElfW(Ehdr) *image = (const ElfW(Ehdr) *)getauxval(AT_SYSINFO_EHDR);
    int file = image ? memfd_create("vdso", MFD_CLOEXEC) : -1;
    if (file < 0 || write(file, image, image->e_shoff + image->e_shnum * sizeof(ElfW(Shdr))) > 0)
        return file;
    close(file);
    return -1;
}

bool symbols_is_vdso(const char *path)
{
    return strcmp(path, "linux-vdso.so.1") == 0 || strcmp(path, "linux-gate.so.1") == 0;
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
    symbols->starts = MAP_OF(uint64_t, MAX_STARTS);
    time_t modified = 0;
    int file = symbols_is_vdso(path) ? open_own_vdso() : open_regular_file(path, &modified);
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
    if (!symbols)
        return;
    dwfl_end(symbols->session);
    map_free(&symbols->starts);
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

static const char *find_symbol(Dwfl_Module *module, uint64_t address, uint64_t *start)
{
    GElf_Off offset;
    GElf_Sym symbol;
    const char *name = dwfl_module_addrinfo(module, address, &offset, &symbol, NULL, NULL, NULL);
    /* In a stripped file, the nearest symbol may belong to some other function. */
    if (!name || offset >= symbol.st_size)
        return NULL;
    *start = address - offset;
    return name;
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

char *symbols_name(struct symbols *symbols, uint64_t address)
{
    const char *name = find_symbol(symbols->module, address, &(uint64_t){0});
    return name ? demangle(name) : NULL;
}

uint64_t symbols_start(struct symbols *symbols, uint64_t address)
{
    uint64_t *known = map_find(&symbols->starts, address);
    if (known)
        return *known;
    uint64_t start = 0;
    find_symbol(symbols->module, address, &start);
    if ((known = map_add(&symbols->starts, address)))
        *known = start;
    return start;
}

static char *name_function(Dwarf_Die *function)
{
    Dwarf_Attribute attribute;
    const char *name =
        dwarf_formstring(dwarf_attr_integrate(function, DW_AT_linkage_name, &attribute));
    name = name ? name : dwarf_diename(function);
    return name ? demangle(name) : NULL;
}

static struct code_place place_of_inlining(Dwarf_Die *unit, Dwarf_Die *inlined)
{
    Dwarf_Attribute attribute;
    Dwarf_Word file, line;
    Dwarf_Files *files;
    if (dwarf_formudata(dwarf_attr(inlined, DW_AT_call_file, &attribute), &file) ||
        dwarf_formudata(dwarf_attr(inlined, DW_AT_call_line, &attribute), &line) ||
        dwarf_getsrcfiles(unit, &files, NULL))
        return (struct code_place){0};
    return (struct code_place){NULL, dwarf_filesrc(files, file, NULL, NULL), (int)line};
}

/* places[0] has its line. dwarf_getscopes alone would stop at the innermost inlined function. */
static size_t find_functions(Dwarf_Die *unit, Dwarf_Addr address, struct code_place *places,
                             size_t room)
{
    Dwarf_Die *innermost = NULL, *scopes = NULL;
    int scope_count = dwarf_getscopes(unit, address, &innermost) > 0
                          ? dwarf_getscopes_die(innermost, &scopes)
                          : 0;
    size_t count = 0;
    for (int i = 0; i < scope_count; i++) {
        int tag = dwarf_tag(&scopes[i]);
        if (tag != DW_TAG_subprogram && tag != DW_TAG_inlined_subroutine)
            continue;
        places[count++].function = name_function(&scopes[i]);
        if (tag == DW_TAG_subprogram || count == room)
            break;
        places[count] = place_of_inlining(unit, &scopes[i]);
    }
    free(innermost);
    free(scopes);
    return count;
}

size_t symbols_find(struct symbols *symbols, uint64_t address, struct code_place *places,
                    size_t room)
{
    *places = (struct code_place){0};
    size_t count = 0;
    Dwarf_Addr bias;
    Dwarf *dwarf = dwfl_module_getdwarf(symbols->module, &bias);
    Dwarf_Die unit;
    if (dwarf && find_unit(dwarf, address - bias, &unit)) {
        Dwarf_Line *line = dwarf_getsrc_die(&unit, address - bias);
        if (line && !dwarf_lineno(line, &places->line))
            places->file = dwarf_linesrc(line, NULL, NULL);
        count = find_functions(&unit, address - bias, places, room);
    }
    if (!places->function)
        places->function = symbols_name(symbols, address);
    return count ? count : 1;
}

Dwarf_Frame *symbols_frame_rules(struct symbols *symbols, uint64_t address)
{
    Dwarf_Addr bias;
    Dwarf_Frame *rules;
    Dwarf_CFI *table = dwfl_module_eh_cfi(symbols->module, &bias);
    if (table && !dwarf_cfi_addrframe(table, address - bias, &rules))
        return rules;
    table = dwfl_module_dwarf_cfi(symbols->module, &bias);
    return table && !dwarf_cfi_addrframe(table, address - bias, &rules) ? rules : NULL;
}

bool symbols_read(struct symbols *symbols, uint64_t address, void *data, size_t size)
{
    Dwarf_Addr bias;
    Elf *elf = dwfl_module_getelf(symbols->module, &bias);
    size_t file_size;
    const char *file = elf ? elf_rawfile(elf, &file_size) : NULL;
    GElf_Phdr segment;
    for (int i = 0; file && gelf_getphdr(elf, i, &segment); i++) {
        uint64_t offset = address - bias - segment.p_vaddr;
        uint64_t place = segment.p_offset + offset;
        if (segment.p_type == PT_LOAD && offset < segment.p_filesz && place < file_size &&
            size <= file_size - place)
            return memcpy(data, file + place, size);
    }
    return false;
}
