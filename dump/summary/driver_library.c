#include "summary/driver_library.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trace/facts.h"

/* Since Mesa 24.2 the code is in libgallium, and a *_dri.so is only a stub. */
static const char *const rising_patterns[] = {
    "libGLX_?*.so*", "libEGL_?*.so*",        "libmali*.so*",          "libMali*.so*",
    "*_dri.so",      "libnvidia-glcore.so*", "libnvidia-eglcore.so*", "libgallium*.so",
};

unsigned driver_library_rank(const char *path)
{
    unsigned rank = sizeof rising_patterns / sizeof *rising_patterns;
    while (rank && fnmatch(rising_patterns[rank - 1], basename(path), 0) != 0)
        rank--;
    return rank;
}

static const char *after_tabs(const char *text, int tabs)
{
    while (tabs-- > 0 && (text = strchr(text, '\t')))
        text++;
    return text;
}

struct driver_library driver_library_of(const struct trace_reader *reader)
{
    /* A profile's plain modules are those of the program that was recorded. */
    const char *key =
        trace_reader_note(reader, TRACE_NOTE_SOURCE) ? TRACE_NOTE_REPLAY_MODULE : TRACE_NOTE_MODULE;
    struct driver_library library = {0};
    unsigned best = 1;
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++) {
        const char *path = strcmp(notes[i].key, key) == 0 ? after_tabs(notes[i].value, 4) : NULL;
        /* A loader that tries several keeps the last. */
        if (!path || driver_library_rank(path) < best)
            continue;
        best = driver_library_rank(path);
        const char *build_id = after_tabs(notes[i].value, 3);
        snprintf(library.path, sizeof library.path, "%s", path);
        snprintf(library.build_id, sizeof library.build_id, "%.*s", (int)(path - 1 - build_id),
                 build_id);
    }
    /* A search path of $ORIGIN/. leaves these. */
    for (char *dot; (dot = strstr(library.path, "/./"));)
        memmove(dot, dot + 2, strlen(dot + 2) + 1);
    return library;
}

static bool ends_with_path(const char *path, const char *end)
{
    while (end[0] == '.' && (end[1] == '/' || (end[1] == '.' && end[2] == '/')))
        end = strchr(end, '/') + 1;
    size_t length = strlen(path), end_length = strlen(end);
    return length >= end_length && strcmp(path + length - end_length, end) == 0;
}

/* The run may have been made on another machine, or in another folder, where only names tell. */
static bool would_load(const char *folder, size_t length, const char *library)
{
    while (length > 1 && folder[length - 1] == '/')
        length--;
    bool is_beside_dri = fnmatch("libgallium*", basename(library), 0) == 0 && length >= 4 &&
                         strncmp(folder + length - 4, "/dri", 4) == 0;
    char wanted[2 * PATH_MAX], real_wanted[PATH_MAX], real_library[PATH_MAX];
    snprintf(wanted, sizeof wanted, "%.*s/%s", (int)(is_beside_dri ? length - 4 : length), folder,
             basename(library));
    if (realpath(wanted, real_wanted) && realpath(library, real_library) &&
        strcmp(real_wanted, real_library) == 0)
        return true;
    return wanted[0] == '/' ? strcmp(wanted, library) == 0 : ends_with_path(library, wanted);
}

static bool lies_on_path(const char *library, const char *folders)
{
    for (const char *at = folders; *at; at += strspn(at, ":")) {
        size_t length = strcspn(at, ":");
        if (length && would_load(at, length, library))
            return true;
        at += length;
    }
    return false;
}

static const char *value_if(const char *variable, const char *name)
{
    size_t length = strlen(name);
    bool named = strncmp(variable, name, length) == 0 && variable[length] == '=';
    return named && variable[length + 1] ? variable + length + 1 : NULL;
}

static bool renderer_obeys(const char *variable, const char *renderer)
{
    const char *value;
    if ((value = value_if(variable, "GALLIUM_DRIVER")))
        return strcasestr(renderer, strcmp(value, "virpipe") == 0 ? "virgl" : value) != NULL;
    if (!(value = value_if(variable, "MESA_LOADER_DRIVER_OVERRIDE")))
        return true;
    /* A hardware driver's renderer need not name it, but a fallback to software shows. */
    bool is_software = !strncmp(renderer, "llvmpipe", 8) || !strncmp(renderer, "softpipe", 8);
    if (is_software)
        return strstr(value, "swrast") || strstr(renderer, value);
    return strcmp(value, "zink") != 0 || strstr(renderer, value);
}

bool driver_obeys(const char *variable, const char *renderer, const char *library,
                  struct trace_error *error)
{
    /* GALLIUM_NOOP wraps whichever driver was chosen, and hides its name. */
    if (*renderer && strcmp(renderer, "NOOP") != 0 && !renderer_obeys(variable, renderer))
        return trace_fail(error, "%s, but the renderer is %s", variable, renderer);
    const char *folders = value_if(variable, "LIBGL_DRIVERS_PATH");
    if (folders && *library && !lies_on_path(library, folders))
        return trace_fail(error, "%s, but %s was loaded", variable, library);
    return true;
}
