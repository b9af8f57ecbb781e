#include "trace/schema.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIGNATURES 0xff00
#define MAX_GROUPS 4096
#define MAX_FALLBACK_DEPTH 8
#define MAX_NAME 200
#define MAX_TEXT (8U << 20)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

struct trace_schema {
    char *text;
    size_t size;
    char *fields; /* a copy of the text, cut into the names that the tables point to */
    struct trace_group *groups;
    const struct trace_group *group_table[2 * MAX_GROUPS]; /* open addressing, by name */
    struct trace_enum *enums;
    struct trace_signature *signatures;
    struct trace_param *params;
    size_t group_count, enum_count, signature_count, param_count;
    unsigned long next_stored_id;
};

static const char *const class_names[] = {"state",   "draw",   "clear",    "blit",
                                          "compute", "upload", "readback", "compile",
                                          "sync",    "swap",   "marker"};
static const char *const type_names[] = {"void", "i32", "u32",     "i64",   "u64",
                                         "f32",  "f64", "address", "i8",    "u8",
                                         "i16",  "u16", "text",    "texts", "bytes"};
static const char *const meaning_names[] = {"", "bool", "enum", "bits", "keyed", "attribs"};

/* As strsep, which is slow on a hundred thousand short fields. */
static inline char *cut(char **rest, char separator)
{
    char *field = *rest, *end = field;
    if (!field)
        return NULL;
    while (*end && *end != separator)
        end++;
    *rest = *end ? end + 1 : NULL;
    *end = 0;
    return field;
}

/* What follows the word at the text's start, or NULL. Calls of libc would take most of the time. */
static inline const char *after(const char *text, const char *word)
{
    for (; *word; text++, word++)
        if (*text != *word)
            return NULL;
    return text;
}

static int index_of(const char *word, const char *const *names, size_t count)
{
    for (size_t i = 0; word && i < count; i++) {
        const char *rest = after(word, names[i]);
        if (rest && !*rest)
            return (int)i;
    }
    return -1;
}

/* Names reach terminals and JSON unescaped, so they are identifiers. */
static bool is_name(const char *name)
{
    static const bool is_letter[256] = {
        ['0' ... '9'] = true, ['@' ... 'Z'] = true, ['_'] = true, ['a' ... 'z'] = true};
    size_t length = 0;
    while (name && is_letter[(unsigned char)name[length]])
        length++;
    return length > 0 && length <= MAX_NAME && !name[length];
}

static const struct trace_group **group_place(struct trace_schema *schema, const char *name)
{
    size_t place = 0;
    for (const char *c = name; *c; c++)
        place = place * 31 + (unsigned char)*c;
    for (;; place++) {
        const struct trace_group **entry = &schema->group_table[place % (2 * (size_t)MAX_GROUPS)];
        if (!*entry || strcmp((*entry)->name, name) == 0)
            return entry;
    }
}

/* The names lie in the text in order, so their addresses break ties. */
static int compare_enums(const void *left, const void *right)
{
    const struct trace_enum *a = left, *b = right;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (a->name > b->name) - (a->name < b->name);
}

static size_t keep_first_names(struct trace_enum *members, size_t count)
{
    qsort(members, count, sizeof *members, compare_enums);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || members[kept - 1].value != members[i].value)
            members[kept++] = members[i];
    return kept;
}

static bool parse_group(struct trace_schema *schema, char *line)
{
    struct trace_group *group = &schema->groups[schema->group_count];
    group->name = cut(&line, ' ');
    const char *fallback = cut(&line, ' ');
    if (!group->name || !fallback || schema->group_count == MAX_GROUPS)
        return false;
    if (strcmp(fallback, "-") != 0 && !(group->fallback = *group_place(schema, fallback)))
        return false;
    unsigned depth = 0;
    for (const struct trace_group *next = group->fallback; next; next = next->fallback)
        depth++;

    struct trace_enum *members = schema->enums + schema->enum_count;
    size_t count = 0;
    for (char *field; (field = cut(&line, ' ')); count++) {
        const char *name = cut(&field, '=');
        if (!field || !is_name(name))
            return false;
        char *end;
        members[count] = (struct trace_enum){name, strtoull(field, &end, 16)};
        if (end == field || *end)
            return false;
    }
    group->members = members;
    group->count = keep_first_names(members, count);
    schema->enum_count += group->count;
    schema->group_count++;
    *group_place(schema, group->name) = group;
    return depth <= MAX_FALLBACK_DEPTH;
}

static bool parse_type(struct trace_schema *schema, char *field, struct trace_param *param)
{
    const char *type = cut(&field, ':');
    if (!type)
        return false;
    const char *element;
    if ((element = after(type, "in/")))
        param->passing = TRACE_POINTER_IN;
    else if ((element = after(type, "out/")))
        param->passing = TRACE_POINTER_OUT;
    bool pointer = element;
    int index = index_of(pointer ? element : type, type_names, COUNT_OF(type_names));
    if (index < 0 || (pointer ? index == TRACE_TYPE_VOID : index > TRACE_TYPE_ADDRESS))
        return false;
    param->type = (enum trace_type)index;
    if (!field)
        return true;

    index = index_of(cut(&field, '='), meaning_names, COUNT_OF(meaning_names));
    if (index <= 0)
        return false;
    param->meaning = (enum trace_meaning)index;
    if (param->meaning == TRACE_MEANING_BOOL)
        return !field;
    return field && (param->group = *group_place(schema, field));
}

static bool parse_call(struct trace_schema *schema, char *line)
{
    struct trace_signature *signature = &schema->signatures[schema->signature_count];
    *signature = (struct trace_signature){.id = (uint16_t)schema->signature_count,
                                          .stored_id = (uint16_t)schema->next_stored_id};
    signature->name = cut(&line, ' ');
    signature->canonical = cut(&line, ' ');
    int call_class = index_of(cut(&line, ' '), class_names, COUNT_OF(class_names));
    const char *flags = cut(&line, ' ');
    signature->result.name = "result";
    if (!is_name(signature->name) || !is_name(signature->canonical) || call_class < 0 || !flags ||
        !parse_type(schema, cut(&line, ' '), &signature->result))
        return false;
    signature->call_class = (enum trace_class)call_class;
    signature->timed = strstr(flags, "timed") != NULL;
    signature->event = strstr(flags, "event") != NULL;
    signature->params = schema->params + schema->param_count;

    for (char *field; (field = cut(&line, ' '));) {
        const char *name = cut(&field, ':');
        if (!field || !is_name(name) || ++signature->param_count > TRACE_MAX_PARAMS)
            return false;
        struct trace_param *param = &schema->params[schema->param_count++];
        *param = (struct trace_param){.name = name};
        if (!parse_type(schema, field, param) || param->type == TRACE_TYPE_VOID)
            return false;
    }
    schema->signature_count++;
    return ++schema->next_stored_id <= MAX_SIGNATURES;
}

static bool parse_skip(struct trace_schema *schema, const char *line)
{
    unsigned long count = line ? strtoul(line, NULL, 10) : 0;
    schema->next_stored_id += count;
    return count <= MAX_SIGNATURES && schema->next_stored_id <= MAX_SIGNATURES;
}

static bool allocate_tables(struct trace_schema *schema, const char *text, size_t size)
{
    /* No entry takes fewer than three characters, and pages that stay unused cost nothing. */
    size_t most = size / 3 + 1;
    schema->size = size;
    schema->text = strndup(text, size);
    schema->fields = strndup(text, size);
    schema->groups = calloc(MAX_GROUPS + 1, sizeof *schema->groups);
    schema->signatures = reallocarray(NULL, most < MAX_SIGNATURES ? most : MAX_SIGNATURES + 1,
                                      sizeof *schema->signatures);
    schema->enums = reallocarray(NULL, most, sizeof *schema->enums);
    schema->params = reallocarray(NULL, most, sizeof *schema->params);
    return schema->text && schema->fields && schema->groups && schema->signatures &&
           schema->enums && schema->params;
}

static bool parse_lines(struct trace_schema *schema, struct trace_error *error)
{
    char *rest = schema->fields;
    size_t number = 1;
    for (char *line; (line = strsep(&rest, "\n")); number++) {
        const char *keyword = cut(&line, ' ');
        if ((strcmp(keyword, "group") == 0 && !parse_group(schema, line)) ||
            (strcmp(keyword, "skip") == 0 && !parse_skip(schema, line)) ||
            (strcmp(keyword, "call") == 0 && !parse_call(schema, line)))
            return trace_fail(error, "line %zu of the schema is malformed", number);
    }
    return true;
}

struct trace_schema *trace_schema_parse(const char *text, size_t size, struct trace_error *error)
{
    if (size > MAX_TEXT || memchr(text, 0, size)) {
        trace_fail(error, "the schema is not text of at most %u MiB", MAX_TEXT >> 20);
        return NULL;
    }
    struct trace_schema *schema = calloc(1, sizeof *schema);
    if (!schema || !allocate_tables(schema, text, size))
        trace_fail(error, "out of memory for the schema");
    else if (parse_lines(schema, error))
        return schema;
    trace_schema_destroy(schema);
    return NULL;
}

struct trace_schema *trace_schema_unpack(const struct trace_packed_schema *packed,
                                         struct trace_error *error)
{
    struct trace_schema *schema = NULL;
    char *text = malloc(packed->text_size + 1);
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    if (text && inflater &&
        libdeflate_zlib_decompress(inflater, packed->stream, packed->stream_size, text,
                                   packed->text_size, NULL) == LIBDEFLATE_SUCCESS)
        schema = trace_schema_parse(text, packed->text_size, error);
    else
        trace_fail(error, "the schema cannot be inflated");
    libdeflate_free_decompressor(inflater);
    free(text);
    return schema;
}

void trace_schema_destroy(struct trace_schema *schema)
{
    if (!schema)
        return;
    free(schema->text);
    free(schema->fields);
    free(schema->groups);
    free(schema->enums);
    free(schema->signatures);
    free(schema->params);
    free(schema);
}

const char *trace_schema_text(const struct trace_schema *schema, size_t *size)
{
    *size = schema->size;
    return schema->text;
}

const struct trace_signature *trace_schema_signatures(const struct trace_schema *schema,
                                                      size_t *count)
{
    *count = schema->signature_count;
    return schema->signatures;
}

const struct trace_group *trace_schema_groups(const struct trace_schema *schema, size_t *count)
{
    *count = schema->group_count;
    return schema->groups;
}

const struct trace_signature *trace_schema_find(const struct trace_schema *schema, const char *name)
{
    for (size_t i = 0; i < schema->signature_count; i++)
        if (strcmp(schema->signatures[i].name, name) == 0)
            return &schema->signatures[i];
    return NULL;
}

const char *trace_group_member(const struct trace_group *group, uint64_t value)
{
    size_t low = 0, high = group ? group->count : 0;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (group->members[middle].value == value)
            return group->members[middle].name;
        if (group->members[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const char *trace_group_name(const struct trace_group *group, uint64_t value)
{
    const char *name = NULL;
    for (; group && !name; group = group->fallback)
        name = trace_group_member(group, value);
    return name;
}

const char *trace_class_name(enum trace_class call_class)
{
    return class_names[call_class];
}

size_t trace_type_size(enum trace_type type)
{
    static const uint8_t sizes[TRACE_TYPE_COUNT] = {0, 4, 4, 8, 8, 4, 8, 8, 1, 1, 2, 2, 1, 1, 1};
    return sizes[type];
}
