#include "trace/facts.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "trace/driver_settings.h"

#define MAX_BUILD_ID 64

/* The rest of the environment may hold secrets, and a trace gets attached to bug reports. */
static const char driver_variables[] =
    "MESA_* mesa_* LIBGL_* GALLIUM_* ZINK_* RADV_* SOFTPIPE_* __GL_* __GLX_* __EGL_* __NV_* "
    "LP_NUM_THREADS LP_PERF LP_DEBUG LP_NATIVE_VECTOR_WIDTH GALLIVM_* DRAW_USE_LLVM AMD_DEBUG "
    "R600_DEBUG INTEL_DEBUG NIR_DEBUG ST_DEBUG V3D_DEBUG FD_MESA_DEBUG PAN_MESA_DEBUG "
    "EGL_PLATFORM VK_ICD_FILENAMES VK_DRIVER_FILES DRI_PRIME vblank_mode ";

size_t trace_facts_read_file(const char *path, char *text, size_t size)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, size - 1);
    if (file >= 0)
        close(file);
    length = length < 0 ? 0 : length;
    text[length] = '\0';
    return (size_t)length;
}

static void tell_field(trace_fact_sink *sink, void *data, const char *key, const char *path,
                       const char *label)
{
    char text[4096];
    trace_facts_read_file(path, text, sizeof text);
    char *value = strstr(text, label);
    if (!value)
        return;
    value += strlen(label);
    value += strspn(value, " \t:=\"");
    value[strcspn(value, "\"\n")] = '\0';
    sink(data, key, value);
}

static bool is_driver_variable(const char *entry)
{
    for (const char *name = driver_variables; *name; name = strchr(name, ' ') + 1) {
        size_t length = strcspn(name, "* ");
        if (strncmp(entry, name, length) == 0 && (name[length] == '*' || entry[length] == '='))
            return true;
    }
    return trace_is_driver_setting(entry);
}

void trace_facts_of_machine(trace_fact_sink *sink, void *data)
{
    struct utsname system;
    struct sysinfo memory;
    tell_field(sink, data, TRACE_NOTE_OS, "/etc/os-release", "PRETTY_NAME");
    tell_field(sink, data, TRACE_NOTE_CPU, "/proc/cpuinfo", "model name");
    if (uname(&system) == 0)
        sink(data, TRACE_NOTE_KERNEL, system.release);
    if (sysinfo(&memory) == 0) {
        char kib[24];
        snprintf(kib, sizeof kib, "%llu", 1ULL * memory.totalram * memory.mem_unit / 1024);
        sink(data, TRACE_NOTE_RAM_KIB, kib);
    }
    for (char **entry = environ; entry && *entry; entry++)
        if (is_driver_variable(*entry))
            sink(data, TRACE_NOTE_ENVIRONMENT, *entry);
    const char *round = getenv("GLXTRACE_ROUND");
    if (round && *round)
        sink(data, TRACE_NOTE_ROUND, round);
}

static void find_build_id(uintptr_t bias, const ElfW(Phdr) * segment, char *hex)
{
    const unsigned char *notes = (const unsigned char *)(bias + segment->p_vaddr);
    size_t slack = segment->p_align == 8 ? 7 : 3;
    for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
        const ElfW(Nhdr) *note = (const ElfW(Nhdr) *)(notes + at);
        size_t value = (at + sizeof *note + note->n_namesz + slack) & ~slack;
        if (value + note->n_descsz > segment->p_memsz)
            return;
        if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == 4 && !memcmp(note + 1, "GNU", 4))
            for (size_t i = 0; i < note->n_descsz && i < MAX_BUILD_ID; i++)
                snprintf(hex + 2 * i, 3, "%02x", notes[value + i]);
        at = (value + note->n_descsz + slack) & ~slack;
    }
}

void trace_facts_of_module(const struct dl_phdr_info *module, char text[TRACE_NOTE_MAX])
{
    char build_id[2 * MAX_BUILD_ID + 1] = "";
    uintptr_t bias = module->dlpi_addr, start = 0, end = 0;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        if (segment->p_type == PT_NOTE)
            find_build_id(bias, segment, build_id);
        if (segment->p_type != PT_LOAD)
            continue;
        start = end ? start : bias + segment->p_vaddr;
        end = bias + segment->p_vaddr + segment->p_memsz;
    }

    char absolute[PATH_MAX];
    const char *path = module->dlpi_name;
    if (path[0] != '/' && realpath(path[0] ? path : "/proc/self/exe", absolute))
        path = absolute;
    snprintf(text, TRACE_NOTE_MAX, "%" PRIxPTR "\t%" PRIxPTR "\t%" PRIxPTR "\t%s\t%s", bias, start,
             end, build_id, path);
}
