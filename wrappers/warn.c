#include "warn.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "process/launch.h"
#include "recording.h"

#define MAX_MENTIONS 512
#define MAX_EARLY_WARNINGS 32
#define WARNING_BYTES 1024

#define FORMAT_INTO(text, format)                                                                  \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(text, sizeof(text), format, arguments);                                          \
        va_end(arguments);                                                                         \
    } while (0)

static _Atomic uint64_t mentions[MAX_MENTIONS];
static char early_warnings[MAX_EARLY_WARNINGS][WARNING_BYTES];
static _Atomic unsigned early_count;

/* A closed pipe or a file-size limit would otherwise end the program with a signal. */
static void write_without_signals(const char *text, size_t size)
{
    sigset_t raised;
    sigset_t before;
    sigemptyset(&raised);
    sigaddset(&raised, SIGPIPE);
    sigaddset(&raised, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &raised, &before);
    if (write(STDERR_FILENO, text, size) < 0 && (errno == EPIPE || errno == EFBIG))
        sigtimedwait(&raised, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void tracer_say(const char *format, ...)
{
    int saved = errno;
    char text[PATH_MAX + WARNING_BYTES];
    char line[sizeof text + sizeof "glxtrace: \n"];
    FORMAT_INTO(text, format);
    for (char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7f')
            *at = '?';
    if (tracer_launch_has_its_stderr())
        write_without_signals(line, (size_t)snprintf(line, sizeof line, "glxtrace: %s\n", text));
    errno = saved;
}

bool tracer_first_mention(const char *key, const char *text)
{
    uint64_t hash = XXH64(text, strlen(text), XXH64(key, strlen(key), 0)) | 1;
    for (size_t i = 0; i < MAX_MENTIONS; i++) {
        uint64_t held = mentions[i];
        if (!held && atomic_compare_exchange_strong(&mentions[i], &held, hash))
            return true;
        if (held == hash)
            return false;
    }
    return false;
}

void tracer_forget_mentions(void)
{
    for (size_t i = 0; i < MAX_MENTIONS; i++)
        mentions[i] = 0;
    early_count = 0;
}

static void note(const char *key, const char *text)
{
    struct trace_session *session = tracer_session();
    if (session) {
        trace_session_note(session, key, text);
    } else if (strcmp(key, TRACE_NOTE_WARNING) == 0) {
        unsigned place = early_count++;
        if (place < MAX_EARLY_WARNINGS)
            memccpy(early_warnings[place], text, '\0', WARNING_BYTES - 1);
    }
}

void tracer_warn(const char *format, ...)
{
    char text[WARNING_BYTES];
    FORMAT_INTO(text, format);
    if (!tracer_first_mention(TRACE_NOTE_WARNING, text))
        return;
    tracer_say("%s", text);
    note(TRACE_NOTE_WARNING, text);
}

void tracer_note_early_warnings(void)
{
    for (unsigned i = 0; i < early_count && i < MAX_EARLY_WARNINGS; i++)
        note(TRACE_NOTE_WARNING, early_warnings[i]);
}

void tracer_note(const char *key, const char *format, ...)
{
    char text[TRACE_NOTE_MAX];
    FORMAT_INTO(text, format);
    note(key, text);
}

void tracer_note_once(const char *key, const char *format, ...)
{
    char text[TRACE_NOTE_MAX];
    FORMAT_INTO(text, format);
    if (tracer_first_mention(key, text))
        note(key, text);
}
