#include "inspect/changes.h"

#define DEEPEST 8

const char *const state_image_sections[] = {"textures", "image_units", "attachments", NULL};

static const char *const lists[] = {"textures",   "image_units", "attachments",
                                    "attributes", "buffers",     NULL};
static const char *const wholes[] = {"context", "parameters", "program", "framebuffer", NULL};
static const char *const file_keys[] = {"image",   "alpha_image", "images",    "range", "altered",
                                        "preview", "png",         "thumbnail", NULL};

struct comparer {
    json_object *changes;
    json_object *programs[2];
    const char *path[DEEPEST];
};

static bool is_among(const char *key, const char *const *keys)
{
    while (*keys && strcmp(*keys, key) != 0)
        keys++;
    return *keys != NULL;
}

static const char *text_of(json_object *entry, const char *key)
{
    return member(entry, key) ? json_object_get_string(member(entry, key)) : "";
}

struct entry_name state_entry_name(json_object *entry)
{
    struct entry_name name;
    const char *target = text_of(entry, "target"), *index = text_of(entry, "index");
    const char *array = text_of(entry, "array");
    if (member(entry, "point"))
        snprintf(name.text, sizeof name.text, "%s", text_of(entry, "point"));
    else if (member(entry, "unit"))
        snprintf(name.text, sizeof name.text, "unit %s %s", text_of(entry, "unit"), target);
    else if (!strcmp(target, "GL_VERTEX_ARRAY"))
        snprintf(name.text, sizeof name.text, "vertices from %s", text_of(entry, "id"));
    else if (*target)
        snprintf(name.text, sizeof name.text, "%s%s%s", target, *index ? " " : "", index);
    else if (*array && strcmp(array, "GL_TEXTURE_COORD_ARRAY") != 0)
        snprintf(name.text, sizeof name.text, "%s", array);
    else
        snprintf(name.text, sizeof name.text, "%s %s", *array ? array : "attribute", index);
    return name;
}

bool state_uniform_is_in_block(json_object *program, const char *name)
{
    json_object *blocks = member(program, "blocks");
    struct json_object_iter block;
    if (blocks)
        FOR_EACH_MEMBER (blocks, block)
            if (!strcmp(text_of(block.val, "kind"), "uniform") &&
                json_object_object_get_ex(member(block.val, "values"), name, NULL))
                return true;
    return false;
}

static bool is_object(json_object *value)
{
    return json_object_is_type(value, json_type_object);
}

static bool is_passed_over(const struct comparer *comparer, size_t depth, const char *key)
{
    if (is_among(comparer->path[0], lists))
        return depth > 1 && is_among(key, file_keys);
    return depth == 2 && !strcmp(comparer->path[1], "uniforms") &&
           (state_uniform_is_in_block(comparer->programs[0], key) ||
            state_uniform_is_in_block(comparer->programs[1], key));
}

static void add_change(struct comparer *comparer, size_t depth, json_object *before,
                       json_object *after)
{
    json_object *change = json_object_new_object(), *path = json_object_new_array();
    for (size_t i = 0; i < depth; i++)
        json_object_array_add(path, json_object_new_string(comparer->path[i]));
    json_object_object_add(change, "path", path);
    json_object_object_add(change, "before", json_object_get(before));
    json_object_object_add(change, "after", json_object_get(after));
    json_object_array_add(comparer->changes, change);
}

static void compare(struct comparer *comparer, size_t depth, json_object *before,
                    json_object *after)
{
    if (!is_object(before) || !is_object(after) || depth == DEEPEST) {
        if (!json_object_equal(before, after))
            add_change(comparer, depth, before, after);
        return;
    }
    struct json_object_iter field;
    FOR_EACH_MEMBER (after, field) {
        comparer->path[depth] = field.key;
        if (!is_passed_over(comparer, depth, field.key))
            compare(comparer, depth + 1, member(before, field.key), field.val);
    }
    FOR_EACH_MEMBER (before, field) {
        comparer->path[depth] = field.key;
        if (!json_object_object_get_ex(after, field.key, NULL) &&
            !is_passed_over(comparer, depth, field.key))
            compare(comparer, depth + 1, field.val, NULL);
    }
}

static json_object *by_name(json_object *list)
{
    json_object *entries = json_object_new_object();
    for (size_t i = 0; i < length_of(list); i++) {
        json_object *entry = json_object_array_get_idx(list, i);
        json_object_object_add(entries, state_entry_name(entry).text, json_object_get(entry));
    }
    return entries;
}

json_object *state_changes(json_object *before, json_object *after)
{
    struct comparer comparer = {.changes = json_object_new_array(),
                                .programs = {member(before, "program"), member(after, "program")}};
    for (const char *const *key = wholes; (comparer.path[0] = *key); key++)
        compare(&comparer, 1, member(before, *key), member(after, *key));
    for (const char *const *key = lists; (comparer.path[0] = *key); key++) {
        json_object *earlier = by_name(member(before, *key)), *later = by_name(member(after, *key));
        compare(&comparer, 1, earlier, later);
        json_object_put(earlier);
        json_object_put(later);
    }
    return comparer.changes;
}

static void drop_equal_members(json_object *object, json_object *other)
{
    struct json_object_iter field;
    if (object && other)
        FOR_EACH_MEMBER (other, field)
            if (json_object_equal(member(object, field.key), field.val))
                json_object_object_del(object, field.key);
}

static void drop_equal_entries(const char *section, json_object *list, json_object *other)
{
    json_object *others = by_name(other);
    for (size_t i = length_of(list); i-- > 0;) {
        json_object *entry = json_object_array_get_idx(list, i);
        struct comparer comparer = {.changes = json_object_new_array(), .path = {section, ""}};
        compare(&comparer, 2, member(others, state_entry_name(entry).text), entry);
        if (!length_of(comparer.changes))
            json_object_array_del_idx(list, i, 1);
        json_object_put(comparer.changes);
    }
    json_object_put(others);
}

void state_keep_differences(json_object *state, json_object *other)
{
    json_object *program = member(state, "program"), *other_program = member(other, "program");
    drop_equal_members(member(state, "parameters"), member(other, "parameters"));
    drop_equal_members(member(program, "uniforms"), member(other_program, "uniforms"));
    drop_equal_members(member(program, "blocks"), member(other_program, "blocks"));
    for (const char *const *key = lists; *key; key++)
        drop_equal_entries(*key, member(state, *key), member(other, *key));
    json_object_object_del(state, "altered");
}
