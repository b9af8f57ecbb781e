#include "stream/out.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/progress.h"
#include "numbers/number.h"
#include "trace/replacement.h"

/* A pipe's capacity, so that a write need not wait halfway. */
#define BUFFER_SIZE 65536
#define DEFAULT_WIDTH 100

struct out_file {
    struct out out;
    const char *path;                     /* NULL for a standard stream */
    struct trace_replacement replacement; /* of the path */
    int descriptor;
    bool written;
    bool is_log; /* it has no replacement */
    char buffer[BUFFER_SIZE];
};

static struct out_file *file_of(struct out *out)
{
    return (struct out_file *)out;
}

static bool colour_is_wanted(void)
{
    const char *forbidden = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(forbidden && *forbidden) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool is_saved(int descriptor)
{
    struct stat file, errors;
    return fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) &&
           (fstat(STDERR_FILENO, &errors) != 0 || errors.st_dev != file.st_dev ||
            errors.st_ino != file.st_ino);
}

static struct out *attach(struct out_file *file, int descriptor)
{
    file->descriptor = descriptor;
    file->out = (struct out){.cursor = file->buffer, .limit = file->buffer + BUFFER_SIZE};
    file->out.terminal = isatty(descriptor);
    file->out.saved = is_saved(descriptor);
    file->out.colour = file->out.terminal && colour_is_wanted();
    return &file->out;
}

struct out *out_open(const char *path, struct trace_error *error)
{
    struct out_file *file = calloc(1, sizeof *file);
    if (!file) {
        trace_fail(error, "out of memory");
        return NULL;
    }
    if (!path)
        return attach(file, STDOUT_FILENO);

    file->path = path;
    if (!trace_replacement_open(&file->replacement, path, 0666)) {
        trace_fail(error, "cannot write %s: %s", path,
                   errno == EEXIST ? "it is a link to nothing" : strerror(errno));
        free(file);
        return NULL;
    }
    return attach(file, file->replacement.descriptor);
}

struct out *out_open_log(const char *path, struct trace_error *error)
{
    struct out_file *file = calloc(1, sizeof *file);
    int descriptor = file ? open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666) : -1;
    if (descriptor < 0) {
        trace_fail(error, "cannot write %s: %s", path, strerror(errno));
        free(file);
        return NULL;
    }
    file->path = path;
    file->is_log = true;
    struct out *out = attach(file, descriptor);
    char last;
    if (pread(descriptor, &last, 1, lseek(descriptor, 0, SEEK_END) - 1) == 1 && last != '\n')
        out_char(out, '\n');
    return out;
}

struct out *out_stderr(void)
{
    static struct out_file file;
    return file.out.cursor ? &file.out : attach(&file, STDERR_FILENO);
}

void out_flush(struct out *out)
{
    struct out_file *file = file_of(out);
    const char *next = file->buffer;
    file->written |= next < out->cursor;
    if (out->terminal)
        cli_progress_clear();
    while (next < out->cursor && !out->failure) {
        ssize_t done = write(file->descriptor, next, (size_t)(out->cursor - next));
        if (done >= 0)
            next += done;
        else if (errno != EINTR)
            out->failure = errno;
    }
    out->cursor = file->buffer;
    out->flushes++;
}

static bool release(struct out_file *file, bool keep, struct trace_error *error)
{
    int failure = file->out.failure;
    if (file->is_log)
        failure = close(file->descriptor) != 0 && !failure ? errno : failure;
    else if (file->path && (failure || !keep))
        trace_replacement_discard(&file->replacement);
    else if (file->path && !trace_replacement_commit(&file->replacement))
        failure = errno;
    bool fine = !failure || failure == EPIPE ||
                trace_fail(error, "cannot write %s: %s", file->path ? file->path : "the output",
                           strerror(failure));
    free(file);
    return fine;
}

bool out_close(struct out *out, struct trace_error *error)
{
    out_flush(out);
    return release(file_of(out), true, error);
}

bool out_abandon(struct out *out, struct trace_error *error)
{
    struct out_file *file = file_of(out);
    out_flush(out);
    if (!file->written || !file->replacement.has_older || out->failure)
        return release(file, file->written, error);
    const char *path = file->path;
    return release(file, false, error) &&
           trace_fail(error, "%s is as it was, since the new output is not whole", path);
}

unsigned out_width(const struct out *out)
{
    if (!out->terminal)
        return DEFAULT_WIDTH;
    struct winsize size;
    int descriptor = ((const struct out_file *)out)->descriptor;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : DEFAULT_WIDTH;
}

void out_long_bytes(struct out *out, const void *data, size_t size)
{
    for (const char *next = data; size;) {
        char *cursor = out_reserve(out, 1);
        size_t room = (size_t)(out->limit - cursor);
        size_t part = size < room ? size : room;
        out->cursor = mempcpy(cursor, next, part);
        next += part;
        size -= part;
    }
}

void out_printf(struct out *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        out->failure = ENOMEM;
        return;
    }
    out_bytes(out, text, (size_t)length);
    free(text);
}

void out_repeat(struct out *out, const char *text, size_t count)
{
    while (count--)
        out_text(out, text);
}

void out_unsigned(struct out *out, uint64_t value)
{
    out->cursor = number_unsigned(out_reserve(out, NUMBER_ROOM), value);
}

void out_signed(struct out *out, int64_t value)
{
    out->cursor = number_signed(out_reserve(out, NUMBER_ROOM), value);
}

const char *out_style_code(enum out_style style)
{
    static const char *const codes[] = {
        [STYLE_PLAIN] = "\033[0m", [STYLE_BOLD] = "\033[1m",     [STYLE_DIM] = "\033[2m",
        [STYLE_RED] = "\033[31m",  [STYLE_GREEN] = "\033[32m",   [STYLE_YELLOW] = "\033[33m",
        [STYLE_BLUE] = "\033[34m", [STYLE_MAGENTA] = "\033[35m", [STYLE_CYAN] = "\033[36m",
    };
    return codes[style];
}

void out_style(struct out *out, enum out_style style)
{
    if (out->colour)
        out_text(out, out_style_code(style));
}
