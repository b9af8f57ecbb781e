#include "bench/driver.h"

#include <string.h>

#define WORD_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

bool driver_parse(struct driver *driver, const char *text, struct trace_error *error)
{
    *driver = (struct driver){0};
    size_t length = strspn(text, WORD_CHARACTERS ".+-");
    if (text[length] != ':' || !strspn(text, WORD_CHARACTERS) || length >= sizeof driver->name)
        return trace_fail(error,
                          "'%s' is not of the form 'NAME:' or 'NAME:VAR=value ...', where NAME has "
                          "at most %zu letters, digits and _.+-",
                          text, sizeof driver->name - 1);
    memcpy(driver->name, text, length);

    if (wordexp(text + length + 1, &driver->variables, WRDE_NOCMD) != 0)
        return trace_fail(error, "cannot split '%s' into variables: quote a value as for a shell",
                          text);
    for (size_t i = 0; i < driver->variables.we_wordc; i++) {
        const char *word = driver->variables.we_wordv[i];
        size_t name_length = strspn(word, WORD_CHARACTERS);
        if (!name_length || word[name_length] != '=') {
            trace_fail(error, "'%s' in '%s' is not of the form VAR=value", word, text);
            driver_free(driver);
            return false;
        }
    }
    return true;
}

void driver_free(struct driver *driver)
{
    wordfree(&driver->variables);
}
