#include "launch/driver.h"

#include <errno.h>
#include <fnmatch.h>
#include <glob.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

#include "cli/status.h"
#include "collections/hash.h"
#include "summary/driver_library.h"

#define WORD_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
#define PATH_LIST_MAX (4 * PATH_MAX)

__attribute__((format(printf, 3, 4))) static bool
add_variable(struct driver *driver, struct trace_error *error, const char *format, ...)
{
    char **grown =
        (char **)reallocarray((void *)driver->variables, driver->count + 2, sizeof *grown);
    if (!grown)
        return trace_fail(error, "out of memory");
    driver->variables = grown;
    va_list arguments;
    va_start(arguments, format);
    bool added = vasprintf(&grown[driver->count], format, arguments) >= 0;
    va_end(arguments);
    driver->count += added;
    grown[driver->count] = NULL;
    return added || trace_fail(error, "out of memory");
}

/* Finds FOLDER/pattern, whatever characters the folder's own name has. */
static size_t find_in(const char *folder, const char *pattern, glob_t *found)
{
    char text[2 * PATH_MAX + 64];
    size_t length = 0;
    for (const char *at = folder; *at && length < 2 * PATH_MAX; at++) {
        if (strchr("\\*?[{},", *at))
            text[length++] = '\\';
        text[length++] = *at;
    }
    snprintf(text + length, sizeof text - length, "%s", pattern);
    *found = (glob_t){0};
    return glob(text, GLOB_BRACE, NULL, found) == 0 ? found->gl_pathc : 0;
}

static bool holds(const char *folder, const char *pattern)
{
    glob_t found;
    bool any = find_in(folder, pattern, &found) > 0;
    globfree(&found);
    return any;
}

static void append_folder(char list[PATH_LIST_MAX], const char *folder, const char *below)
{
    size_t length = strlen(list);
    snprintf(list + length, PATH_LIST_MAX - length, "%s%s%s", length ? ":" : "", folder, below);
}

/* Mesa up to 24.1 is found through LIBGL_DRIVERS_PATH, and later ones through LD_LIBRARY_PATH. */
static bool add_prefix(struct driver *driver, const char *word, struct trace_error *error)
{
    char prefix[PATH_MAX];
    if (!realpath(word, prefix))
        return trace_fail(error, "'%s' in '%s' is not of the form VAR=value, nor a Mesa prefix: %s",
                          word, driver->text, strerror(errno));
    if (strpbrk(prefix, ":;"))
        return trace_fail(error, "the loader cannot search %s: it has a colon or a semicolon",
                          prefix);
    char libraries[PATH_LIST_MAX] = "", drivers[PATH_LIST_MAX] = "";
    glob_t folders;
    size_t count = find_in(prefix, "{/lib,/lib64,/lib32,/lib/*-linux-*,}", &folders);
    for (size_t i = 0; i < count; i++) {
        if (holds(folders.gl_pathv[i], "/{libgallium*.so,dri/*_dri.so}")) {
            append_folder(libraries, folders.gl_pathv[i], "");
            append_folder(drivers, folders.gl_pathv[i], "/dri");
        }
    }
    globfree(&folders);
    if (!*libraries)
        return trace_fail(error,
                          "%s is no Mesa prefix: neither libgallium*.so nor dri/*_dri.so is in its "
                          "lib, lib64 or lib/ARCHITECTURE",
                          prefix);
    const char *inherited = getenv("LD_LIBRARY_PATH");
    if (inherited && *inherited)
        append_folder(libraries, inherited, "");
    return add_variable(driver, error, "LD_LIBRARY_PATH=%s", libraries) &&
           add_variable(driver, error, "LIBGL_DRIVERS_PATH=%s", drivers);
}

static bool is_variable(const char *word)
{
    size_t length = strspn(word, WORD_CHARACTERS);
    return length && word[length] == '=';
}

static bool add_words(struct driver *driver, const wordexp_t *words, struct trace_error *error)
{
    size_t prefixes = 0;
    for (size_t i = 0; i < words->we_wordc; i++) {
        const char *word = words->we_wordv[i];
        if (!is_variable(word) && prefixes++)
            return trace_fail(error,
                              "'%s' in '%s' is not of the form VAR=value, and one prefix is "
                              "all that a driver can have",
                              word, driver->text);
        if (is_variable(word) ? !add_variable(driver, error, "%s", word)
                              : !add_prefix(driver, word, error))
            return false;
    }
    return true;
}

static bool add_text(struct driver *driver, const char *text, struct trace_error *error)
{
    /* A folder by itself needs no second layer of quotes. */
    if (!is_variable(text) && access(text, F_OK) == 0)
        return add_prefix(driver, text, error);
    wordexp_t words;
    if (wordexp(text, &words, WRDE_NOCMD) != 0)
        return trace_fail(error, "cannot split '%s' into variables: quote a value as for a shell",
                          driver->text);
    bool added = add_words(driver, &words, error);
    wordfree(&words);
    return added;
}

/*
 * Each version of Mesa cuts the index of the shader cache to its own size, which kills another
 * version that has it mapped with SIGBUS. So another install gets a cache of its own.
 */
static bool add_shader_cache(struct driver *driver, struct trace_error *error)
{
    uint64_t install = 0;
    for (size_t i = 0; i < driver->count; i++) {
        const char *variable = driver->variables[i];
        if (fnmatch("MESA_SHADER_CACHE_DIR=*", variable, 0) == 0)
            return true;
        if (fnmatch("@(LD_LIBRARY_PATH|LIBGL_DRIVERS_PATH)=*", variable, FNM_EXTMATCH) == 0)
            install = hash_bytes(variable, strlen(variable), install);
    }
    const char *parent = getenv("MESA_SHADER_CACHE_DIR");
    parent = parent ? parent : getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (!install || (!parent && !home))
        return true;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s", parent ? parent : home, parent ? "" : "/.cache");
    /* Older versions make only the last folder of the path. */
    mkdir(folder, 0700);
    return add_variable(driver, error, "MESA_SHADER_CACHE_DIR=%s/glxtrace-mesa-%016" PRIx64, folder,
                        install);
}

bool driver_parse(struct driver *driver, const char *text, struct trace_error *error)
{
    *driver = (struct driver){.text = text};
    size_t length = strspn(text, WORD_CHARACTERS ".+-");
    if (text[length] != ':' || !strspn(text, WORD_CHARACTERS) || length >= sizeof driver->name)
        return trace_fail(error,
                          "'%s' is not of the form 'NAME:', 'NAME:VAR=value ...' or 'NAME:FOLDER', "
                          "where NAME has at most %zu letters, digits and _.+-",
                          text, sizeof driver->name - 1);
    memcpy(driver->name, text, length);
    if (!(driver->variables = (char **)calloc(1, sizeof *driver->variables)))
        return trace_fail(error, "out of memory");
    return add_text(driver, text + length + 1, error) && add_shader_cache(driver, error);
}

int drivers_parse(struct driver *drivers, const struct cli_list *texts, const struct cli_page *page)
{
    for (size_t i = 0; i < texts->count; i++) {
        struct trace_error error;
        if (!driver_parse(&drivers[i], texts->items[i], &error))
            return cli_refuse(page, "--driver: %s", error.message);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(drivers[earlier].name, drivers[i].name) == 0)
                return cli_refuse(page, "--driver: '%s' names two settings", drivers[i].name);
    }
    return STATUS_OK;
}

void driver_free(struct driver *driver)
{
    for (size_t i = 0; i < driver->count; i++)
        free(driver->variables[i]);
    free((void *)driver->variables);
}

static bool comes_from(const char *library, const char *folder)
{
    char path[2 * PATH_MAX], offered[PATH_MAX], loaded[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, basename(library));
    return realpath(path, offered) && realpath(library, loaded) && strcmp(offered, loaded) == 0;
}

/* Only a list's first entry is judged: the rest is often inherited. */
static bool check_path(const char *variable, const char *library, struct trace_error *error)
{
    static const char *const patterns[] = {
        "LD_LIBRARY_PATH=?*",   "LIBGL_DRIVERS_PATH=?*", "LD_PRELOAD=*/*",
        "VK_ICD_FILENAMES=*/*", "VK_DRIVER_FILES=*/*",   "__EGL_VENDOR_LIBRARY_*=?*",
    };
    size_t kind = 0;
    while (fnmatch(patterns[kind], variable, 0) != 0)
        if (++kind == sizeof patterns / sizeof *patterns)
            return true;
    bool is_preload = strncmp(variable, "LD_PRELOAD=", strlen("LD_PRELOAD=")) == 0;
    const char *list = strchr(variable, '=') + 1;
    char first[PATH_MAX];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(list, is_preload ? ": " : ":"), list);
    /* The loader expands $LIB, and searches for a bare name. */
    if (!*first || strchr(first, '$') || (is_preload && !strchr(first, '/')))
        return true;
    if (access(first, F_OK) != 0)
        return trace_fail(error, "%s, but %s: %s", variable, first, strerror(errno));
    if (kind == 0 && !holds(first, "/{*.so*,dri}"))
        return trace_fail(error, "%s, but no library is in %s", variable, first);
    if (kind == 0 && *library && holds(first, "/libgallium*.so") && !comes_from(library, first))
        return trace_fail(error, "%s, but %s was loaded", variable, library);
    return true;
}

static bool is_overridden(const struct driver *driver, size_t index)
{
    size_t length = strcspn(driver->variables[index], "=") + 1;
    for (size_t later = index + 1; later < driver->count; later++)
        if (strncmp(driver->variables[later], driver->variables[index], length) == 0)
            return true;
    return false;
}

static bool check_variable(const struct driver *driver, size_t index, const char *renderer,
                           const char *library, struct trace_error *error)
{
    const char *variable = driver->variables[index];
    bool obeyed = driver_obeys(variable, renderer, library, error);
    /* A newer Mesa is chosen rightly even if it has no dri folder. */
    if (obeyed && *library && fnmatch("LIBGL_DRIVERS_PATH=*", variable, 0) == 0)
        return true;
    return check_path(variable, library, error) && obeyed;
}

bool driver_check(const struct driver *driver, const char *renderer, const char *library,
                  struct trace_error *error)
{
    for (size_t i = 0; i < driver->count; i++)
        if (!is_overridden(driver, i) && !check_variable(driver, i, renderer, library, error))
            return false;
    return true;
}
