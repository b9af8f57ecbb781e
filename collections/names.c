#include "collections/names.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "collections/hash.h"

#define CUT_MARK_ROOM 12

void names_free(struct names *names)
{
    for (uint32_t i = 0; i < names->texts.count; i++)
        free(*(char **)map_item(&names->texts, i));
    map_free(&names->texts);
}

static char *copy_text(const char *text, size_t size, uint64_t hash)
{
    if (size <= NAME_MAX_BYTES)
        return strndup(text, size);
    char *copy;
    int kept = NAME_MAX_BYTES - CUT_MARK_ROOM;
    return asprintf(&copy, "%.*s...%08" PRIx32, kept, text, (uint32_t)hash) < 0 ? NULL : copy;
}

uint32_t names_intern(struct names *names, const char *text, size_t size)
{
    size = strnlen(text, size);
    uint64_t hash = hash_bytes(text, size, 0);
    char **known = map_find(&names->texts, hash);
    if (known)
        return map_index(&names->texts, known) + 1;

    size_t cost = (size < NAME_MAX_BYTES ? size : NAME_MAX_BYTES) + 1;
    if (cost > names->bytes_left || names->texts.count >= names->texts.limit)
        return NAME_NONE;
    char *copy = copy_text(text, size, hash);
    char **added = copy ? map_add(&names->texts, hash) : NULL;
    if (!added) {
        free(copy);
        return NAME_NONE;
    }
    *added = copy;
    names->bytes_left -= cost;
    return names->texts.count;
}

uint32_t names_format(struct names *names, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (size < 0)
        return NAME_NONE;
    uint32_t name = names_intern(names, text, (size_t)size);
    free(text);
    return name;
}

const char *names_text(const struct names *names, uint32_t name)
{
    return name == NAME_NONE ? NULL : *(char **)map_item(&names->texts, name - 1);
}
