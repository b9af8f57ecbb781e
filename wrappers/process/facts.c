#include "process/facts.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "gl/entry.h"
#include "process/launch.h"
#include "process/text_file.h"
#include "trace/notes.h"
#include "warn.h"

#if defined(__x86_64__)
#define ARCHITECTURE "x86_64"
#elif defined(__i386__)
#define ARCHITECTURE "i386"
#else
#define ARCHITECTURE "aarch64"
#endif

/* The rest of the environment may hold secrets, and a trace gets attached to bug reports. */
static const char driver_variables[] =
    "MESA_* mesa_* LIBGL_* GALLIUM_* ZINK_* RADV_* SOFTPIPE_* __GL_* __GLX_* __EGL_* __NV_* "
    "LP_NUM_THREADS LP_PERF LP_DEBUG LP_NATIVE_VECTOR_WIDTH GALLIVM_* DRAW_USE_LLVM AMD_DEBUG "
    "R600_DEBUG INTEL_DEBUG NIR_DEBUG ST_DEBUG V3D_DEBUG FD_MESA_DEBUG PAN_MESA_DEBUG "
    "EGL_PLATFORM VK_ICD_FILENAMES VK_DRIVER_FILES DRI_PRIME vblank_mode ";

static void note_field(const char *key, const char *path, const char *label)
{
    char text[4096];
    tracer_text_file_start(path, text, sizeof text);
    const char *value = strstr(text, label);
    if (!value)
        return;
    value += strlen(label);
    value += strspn(value, " \t:=\"");
    tracer_note(key, "%.*s", (int)strcspn(value, "\"\n"), value);
}

static void print_shell_word(FILE *line, const char *word)
{
    const char *at = word;
    while (isalnum((unsigned char)*at) || (*at && strchr("+,-./:=@_%", *at)))
        at++;
    if (*word && !*at) {
        fputs(word, line);
        return;
    }
    fputc('\'', line);
    for (at = word; *at; at++)
        fprintf(line, *at == '\'' ? "'\\%c'" : "%c", *at);
    fputc('\'', line);
}

static void note_command_line(void)
{
    char words[TRACE_NOTE_MAX];
    char text[TRACE_NOTE_MAX] = "";
    size_t size = tracer_text_file_start("/proc/self/cmdline", words, sizeof words);
    FILE *line = fmemopen(text, sizeof text - 1, "w");
    if (!line)
        return;
    for (size_t at = 0; at < size; at += strlen(words + at) + 1) {
        fputs(at ? " " : "", line);
        print_shell_word(line, words + at);
    }
    fclose(line);
    tracer_note(TRACE_NOTE_COMMAND_LINE, "%s", text);
}

static bool is_driver_variable(const char *entry)
{
    for (const char *name = driver_variables; *name; name = strchr(name, ' ') + 1) {
        size_t length = strcspn(name, "* ");
        if (strncmp(entry, name, length) == 0 && (name[length] == '*' || entry[length] == '='))
            return true;
    }
    return false;
}

void tracer_facts_note_process(void)
{
    struct utsname system;
    struct sysinfo memory;
    tracer_note(TRACE_NOTE_ORIGIN, "live");
    tracer_note(TRACE_NOTE_PROGRAM, "%s", tracer_launch()->program);
    note_command_line();
    tracer_note(TRACE_NOTE_PID, "%d", getpid());
    tracer_note(TRACE_NOTE_ARCHITECTURE, ARCHITECTURE);
    note_field(TRACE_NOTE_OS, "/etc/os-release", "PRETTY_NAME");
    note_field(TRACE_NOTE_CPU, "/proc/cpuinfo", "model name");
    if (uname(&system) == 0)
        tracer_note(TRACE_NOTE_KERNEL, "%s", system.release);
    if (sysinfo(&memory) == 0)
        tracer_note(TRACE_NOTE_RAM_KIB, "%llu", 1ULL * memory.totalram * memory.mem_unit / 1024);
    for (char **entry = environ; entry && *entry; entry++)
        if (is_driver_variable(*entry))
            tracer_note(TRACE_NOTE_ENVIRONMENT, "%s", *entry);
}

static const char *driver_text(GLenum name)
{
    const GLubyte *text = GL_REAL(glGetString) ? GL_REAL(glGetString)(name) : NULL;
    return text ? (const char *)text : "unknown";
}

void tracer_facts_note_driver(void)
{
    const char *renderer = driver_text(GL_RENDERER);
    const char *version = driver_text(GL_VERSION);
    if (!tracer_first_mention(renderer, version))
        return;
    tracer_note(TRACE_NOTE_VENDOR, "%s", driver_text(GL_VENDOR));
    tracer_note(TRACE_NOTE_RENDERER, "%s", renderer);
    tracer_note(TRACE_NOTE_VERSION, "%s", version);
}
