#include "encode/declarations.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Past either of these, the whole schema costs less than to go on choosing from it. */
#define MOST_WORDS_TO_EXAMINE (2U << 20)
#define MOST_BYTES_ON_PARTS (32U << 10)

enum group_need {
    NEED_NOTHING,
    NEED_USED_NAMES,
    NEED_ALL_NAMES
};

static void mark(uint8_t *bits, uint64_t value)
{
    bits[(uint16_t)value / 8] |= (uint8_t)(1U << value % 8);
}

static bool is_marked(const uint8_t *bits, uint64_t value)
{
    return bits[(uint16_t)value / 8] >> value % 8 & 1;
}

static const struct trace_param *value_at(const struct trace_signature *signature, unsigned place)
{
    return place < signature->param_count ? &signature->params[place] : &signature->result;
}

/* Some functions take an enum as a float or a double. */
static void mark_reals(struct schema_use *use, const struct model *model, enum trace_type type)
{
    size_t size = trace_type_size(type);
    for (size_t i = 0; i + size / sizeof(uint32_t) <= head_word_count(model->head); i++) {
        union {
            float single;
            double full;
        } real;
        memcpy(&real, &model->words[i], size);
        double value = type == TRACE_TYPE_F32 ? real.single : real.full;
        if (value >= 0 && value <= UINT32_MAX)
            mark(use->values, (uint32_t)value);
    }
}

/* False if the record has enums that are not whole words of its own. */
static bool mark_values(struct schema_use *use, const struct trace_signature *signature,
                        const struct model *model)
{
    bool has_names = false;
    for (unsigned place = 0; place <= signature->param_count; place++) {
        const struct trace_param *param = value_at(signature, place);
        if (!param->group || param->meaning == TRACE_MEANING_BITS)
            continue;
        if (trace_type_size(param->type) < sizeof(uint32_t) ||
            (param->passing != TRACE_BY_VALUE && head_flags(model->head) & TRACE_RECORD_BULK))
            return false;
        if (param->type == TRACE_TYPE_F32 || param->type == TRACE_TYPE_F64)
            mark_reals(use, model, param->type);
        has_names = true;
    }
    for (uint32_t i = 0; has_names && i < head_word_count(model->head); i++)
        mark(use->values, model->words[i]);
    return true;
}

static bool mark_records(struct declarations *declarations, const struct bytes *arena)
{
    size_t count;
    const struct trace_signature *signatures =
        trace_schema_signatures(declarations->schema, &count);
    for (size_t at = 0; at < arena->size;) {
        const struct model *model = (const struct model *)(arena->data + at);
        uint16_t id = head_signature(model->head);
        mark(declarations->use->signatures, id);
        if (id < count && !mark_values(declarations->use, &signatures[id], model))
            return false;
        at += sizeof *model + head_word_count(model->head) * sizeof(uint32_t);
    }
    return true;
}

/* An enum group_need for each group, or NULL. */
static uint8_t *find_needs(const struct declarations *declarations)
{
    size_t count, group_count;
    const struct trace_group *groups = trace_schema_groups(declarations->schema, &group_count);
    const struct trace_signature *signatures =
        trace_schema_signatures(declarations->schema, &count);
    uint8_t *needs = calloc(group_count + 1, 1);
    for (size_t id = 0; needs && id < count; id++) {
        if (!is_marked(declarations->use->signatures, id))
            continue;
        for (unsigned place = 0; place <= signatures[id].param_count; place++) {
            const struct trace_param *param = value_at(&signatures[id], place);
            for (const struct trace_group *group = param->group; group; group = group->fallback)
                if (group == param->group && param->meaning == TRACE_MEANING_BITS)
                    needs[group - groups] = NEED_ALL_NAMES;
                else if (!needs[group - groups])
                    needs[group - groups] = NEED_USED_NAMES;
        }
    }
    return needs;
}

static void print_used_names(FILE *out, const struct trace_group *group, const uint8_t *values)
{
    fprintf(out, "group %s %s", group->name, group->fallback ? group->fallback->name : "-");
    for (const struct trace_enum *name = group->members; name < group->members + group->count;
         name++)
        if (is_marked(values, name->value))
            fprintf(out, " %s=%" PRIx64, name->name, name->value);
    fputc('\n', out);
}

static bool starts_with_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && line[length] == ' ';
}

/* Without needs, all of it. Records name a signature by its place, so earlier skips are dropped. */
static void print_schema(FILE *out, const struct declarations *declarations, const uint8_t *needs)
{
    size_t size, group_count, group = 0, id = 0, skipped = 0;
    const struct trace_group *groups = trace_schema_groups(declarations->schema, &group_count);
    const char *line = trace_schema_text(declarations->schema, &size);
    for (const char *end; *line; line = end + (*end != 0)) {
        end = strchrnul(line, '\n');
        bool kept = !starts_with_word(line, "skip");
        if (needs && starts_with_word(line, "group")) {
            if (needs[group] == NEED_USED_NAMES)
                print_used_names(out, &groups[group], declarations->use->values);
            kept = needs[group++] == NEED_ALL_NAMES;
        } else if (needs && starts_with_word(line, "call")) {
            kept = is_marked(declarations->use->signatures, id++);
            if (kept && skipped)
                fprintf(out, "skip %zu\n", skipped);
            skipped = kept ? 0 : skipped + 1;
        }
        if (kept)
            fprintf(out, "%.*s\n", (int)(end - line), line);
    }
}

static void write_if_grown(struct declarations *declarations, const uint8_t *needs,
                           struct output *output)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out)
        print_schema(out, declarations, needs);
    if ((!out || fclose(out) != 0 || !text) && !output->error)
        output->error = ENOMEM;
    if (!needs || size != declarations->last_text_size) {
        struct chunk_header header = {.type = CHUNK_SCHEMA};
        output_chunk(output, FILE_TRACE, &header, text, size, true);
        declarations->bytes_spent += header.stored_size;
        declarations->last_text_size = size;
    }
    free(text);
}

static bool is_all_declared(const struct declarations *declarations)
{
    return !declarations->schema || declarations->use->whole_until;
}

void declarations_cover_all(struct declarations *declarations, struct output *output)
{
    if (is_all_declared(declarations))
        return;
    write_if_grown(declarations, NULL, output);
    declarations->use->whole_until = output->size[FILE_TRACE];
}

void declarations_cover(struct declarations *declarations, const struct predictor *predictor,
                        struct output *output)
{
    if (is_all_declared(declarations))
        return;
    declarations->words_examined += predictor->arena.size / sizeof(uint32_t);
    bool in_part = declarations->words_examined <= MOST_WORDS_TO_EXAMINE &&
                   declarations->bytes_spent <= MOST_BYTES_ON_PARTS &&
                   mark_records(declarations, &predictor->arena);
    uint8_t *needs = in_part ? find_needs(declarations) : NULL;
    if (needs)
        write_if_grown(declarations, needs, output);
    else
        declarations_cover_all(declarations, output);
    free(needs);
}
