#include "compare/known_passes.h"

#include <stdlib.h>
#include <string.h>

#include "collections/hash.h"

#define MOST_BYTES (16U << 20)

struct known_passes known_passes_none(void)
{
    return (struct known_passes){NAMES_OF(4 * PASS_LIMIT, MOST_BYTES),
                                 MAP_OF(struct pass_description, PASS_LIMIT)};
}

static const char *copy_text(struct known_passes *known, const char *text)
{
    uint32_t number = text ? names_intern(&known->texts, text, strlen(text)) : 0;
    return number ? names_text(&known->texts, number) : NULL;
}

static const char *const *copy_list(struct known_passes *known, const char *const *list)
{
    size_t count = 0;
    while (list && list[count])
        count++;
    const char **copy = list ? (const char **)calloc(count + 1, sizeof *copy) : NULL;
    for (size_t i = 0; copy && i < count; i++)
        copy[i] = copy_text(known, list[i]);
    return copy;
}

static uint64_t key_of(const char *name)
{
    return hash_bytes(name, strlen(name), 0);
}

void known_passes_add(struct known_passes *known, const char *name,
                      const struct pass_description *description)
{
    struct pass_description *copy =
        known_passes_find(known, name) ? NULL : map_add(&known->by_name, key_of(name));
    if (!copy)
        return;
    *copy = *description;
    copy->formats = copy_list(known, description->formats);
    copy->programs = copy_list(known, description->programs);
    copy->target_text = copy_text(known, description->target_text);
    copy->programs_text = copy_text(known, description->programs_text);
}

const struct pass_description *known_passes_find(const struct known_passes *known, const char *name)
{
    return map_find(&known->by_name, key_of(name));
}

void known_passes_free(struct known_passes *known)
{
    for (uint32_t i = 0; i < known->by_name.count; i++) {
        const struct pass_description *description = map_item(&known->by_name, i);
        free((void *)description->formats);
        free((void *)description->programs);
    }
    map_free(&known->by_name);
    names_free(&known->texts);
}
