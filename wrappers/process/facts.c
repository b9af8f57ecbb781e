#include "process/facts.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "gl/entry.h"
#include "process/launch.h"
#include "trace/driver_settings.h"
#include "trace/facts.h"
#include "warn.h"

#if defined(__x86_64__)
#define ARCHITECTURE "x86_64"
#elif defined(__i386__)
#define ARCHITECTURE "i386"
#else
#define ARCHITECTURE "aarch64"
#endif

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
    size_t size = trace_facts_read_file("/proc/self/cmdline", words, sizeof words);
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

static void note_fact(void *data, const char *key, const char *value)
{
    (void)data;
    if (strcmp(key, TRACE_NOTE_ENVIRONMENT) == 0 && trace_is_driver_setting(value))
        tracer_note_once(key, "%s", value);
    else
        tracer_note(key, "%s", value);
}

/* A program may set these itself, up to the time when the driver reads them. */
static void note_driver_settings(void)
{
    for (char **entry = environ; entry && *entry; entry++)
        if (trace_is_driver_setting(*entry))
            tracer_note_once(TRACE_NOTE_ENVIRONMENT, "%s", *entry);
    if (strcmp(trace_driver_process_name(), tracer_launch()->program) != 0)
        tracer_note_once(TRACE_NOTE_PROCESS_NAME, "%s", trace_driver_process_name());
}

void tracer_facts_note_process(void)
{
    tracer_note(TRACE_NOTE_ORIGIN, "live");
    tracer_note(TRACE_NOTE_PROGRAM, "%s", tracer_launch()->program);
    note_command_line();
    tracer_note(TRACE_NOTE_PID, "%d", getpid());
    tracer_note(TRACE_NOTE_ARCHITECTURE, ARCHITECTURE);
    trace_facts_of_machine(note_fact, NULL);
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
    note_driver_settings();
    tracer_note(TRACE_NOTE_VENDOR, "%s", driver_text(GL_VENDOR));
    tracer_note(TRACE_NOTE_RENDERER, "%s", renderer);
    tracer_note(TRACE_NOTE_VERSION, "%s", version);
}
