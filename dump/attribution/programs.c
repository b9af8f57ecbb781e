#include "attribution/programs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "attribution/shader_text.h"
#include "collections/array.h"
#include "collections/hash.h"
#include "collections/names.h"

#define FIRST_PROGRAM 3U
#define NAME_BYTES (16U << 20)
#define MAX_PARTS (8 * PROGRAM_LIMIT)
#define MAX_STAGES 8
#define SHOWN_HASH_BITS 48

static const char *const reserved_names[FIRST_PROGRAM] = {
    [PROGRAM_NONE] = "(no program)",
    [PROGRAM_OTHER] = "(other)",
    [PROGRAM_FIXED_FUNCTION] = "(fixed function)",
};

struct programs {
    struct program *all;
    size_t count;
    size_t capacity;
    uint32_t *parts;
    size_t part_count;
    size_t part_capacity;
    struct map combinations;
    struct names names;
};

struct programs *programs_create(void)
{
    struct programs *programs = calloc(1, sizeof *programs);
    if (!programs)
        return NULL;
    programs->combinations = MAP_OF(uint32_t, PROGRAM_LIMIT);
    programs->names = NAMES_OF(2 * PROGRAM_LIMIT, NAME_BYTES);
    programs->all = calloc(FIRST_PROGRAM, sizeof *programs->all);
    if (!programs->all) {
        free(programs);
        return NULL;
    }
    programs->count = programs->capacity = FIRST_PROGRAM;
    for (uint32_t i = 0; i < FIRST_PROGRAM; i++)
        programs->all[i] = (struct program){.kind = PROGRAM_UNKNOWN, .used = true};
    return programs;
}

void programs_destroy(struct programs *programs)
{
    if (!programs)
        return;
    free(programs->all);
    free(programs->parts);
    map_free(&programs->combinations);
    names_free(&programs->names);
    free(programs);
}

uint32_t programs_count(const struct programs *programs)
{
    return (uint32_t)programs->count;
}

struct program *programs_at(const struct programs *programs, uint32_t program)
{
    return &programs->all[program];
}

const uint32_t *programs_parts(const struct programs *programs, uint32_t program, size_t *count)
{
    *count = programs->all[program].part_count;
    return *count ? programs->parts + programs->all[program].first_part : NULL;
}

uint32_t programs_add(struct programs *programs, enum program_kind kind, uint32_t object)
{
    if (programs->count == PROGRAM_LIMIT ||
        !array_reserve(&programs->all, &programs->capacity, programs->count + 1,
                       sizeof *programs->all))
        return PROGRAM_OTHER;
    programs->all[programs->count] =
        (struct program){.kind = kind, .object = object, .used = kind != PROGRAM_LINKED};
    return (uint32_t)programs->count++;
}

/* A new number for the same GL object. */
static uint32_t add_version(struct programs *programs, uint32_t earlier, enum program_kind kind)
{
    uint32_t version = programs_add(programs, kind, programs->all[earlier].object);
    if (version != PROGRAM_OTHER) {
        programs->all[version].stage = programs->all[earlier].stage;
        programs->all[version].label = programs->all[earlier].label;
    }
    return version;
}

void programs_label(struct programs *programs, uint32_t program, const char *label)
{
    if (program >= FIRST_PROGRAM && label && *label)
        programs->all[program].label = names_intern(&programs->names, label, strlen(label));
}

uint32_t programs_set_source(struct programs *programs, uint32_t shader,
                             enum shader_language language, struct state_text text, uint64_t call)
{
    if (shader < FIRST_PROGRAM)
        return PROGRAM_OTHER;
    size_t size;
    char *source = shader_text_join(text, &size);
    bool has_source = source != NULL;
    uint64_t hash = has_source ? hash_bytes(source, size, 0) : 0;
    free(source);

    const struct program *earlier = &programs->all[shader];
    if (earlier->has_source && earlier->hash == hash)
        return shader;
    if (earlier->has_source || earlier->owner || earlier->kind != PROGRAM_SHADER)
        shader = add_version(programs, shader, PROGRAM_SHADER);
    if (shader != PROGRAM_OTHER) {
        struct program *changed = &programs->all[shader];
        changed->language = language;
        changed->has_source = has_source;
        changed->hash = hash;
        changed->source_call = call;
    }
    return shader;
}

static bool set_parts(struct programs *programs, uint32_t program, const uint32_t *parts,
                      size_t count)
{
    size_t end = programs->part_count + count;
    if (program == PROGRAM_OTHER || end > MAX_PARTS ||
        !array_reserve(&programs->parts, &programs->part_capacity, end, sizeof *parts))
        return false;
    programs->all[program].first_part = (uint32_t)programs->part_count;
    programs->all[program].part_count = (uint32_t)count;
    memcpy(programs->parts + programs->part_count, parts, count * sizeof *parts);
    programs->part_count = end;
    return true;
}

/* A sum, so that the order of attaching does not matter. False if a source is unknown. */
static bool hash_shaders(const struct programs *programs, const uint32_t *shaders, size_t count,
                         uint64_t *hash)
{
    *hash = 0;
    for (size_t i = 0; i < count; i++) {
        const struct program *shader = &programs->all[shaders[i]];
        if (!shader->has_source)
            return false;
        *hash += hash_bytes(&shader->hash, sizeof shader->hash, shader->stage);
    }
    return true;
}

uint32_t programs_link(struct programs *programs, uint32_t program, const uint32_t *shaders,
                       size_t count)
{
    if (program < FIRST_PROGRAM || !count)
        return program;
    uint64_t hash;
    bool has_source = hash_shaders(programs, shaders, count, &hash);
    const struct program *earlier = &programs->all[program];
    bool same = earlier->part_count && earlier->has_source == has_source && earlier->hash == hash;
    if (!same) {
        if (earlier->part_count || earlier->kind != PROGRAM_LINKED)
            program = add_version(programs, program, PROGRAM_LINKED);
        if (!set_parts(programs, program, shaders, count))
            return PROGRAM_OTHER;
    }
    struct program *linked = &programs->all[program];
    linked->language = programs->all[shaders[0]].language;
    linked->has_source = has_source;
    linked->hash = hash;
    linked->used = false;
    for (size_t i = 0; i < count; i++) {
        struct program *shader = &programs->all[shaders[i]];
        if (shader->kind == PROGRAM_SHADER && !shader->owner)
            shader->owner = program;
    }
    return program;
}

uint32_t programs_combine(struct programs *programs, uint32_t pipeline, const uint32_t *stages,
                          size_t count)
{
    uint32_t distinct[MAX_STAGES];
    size_t kept = 0;
    for (size_t i = 0; i < count && kept < MAX_STAGES; i++) {
        size_t same = 0;
        while (same < kept && distinct[same] != stages[i])
            same++;
        if (stages[i] != PROGRAM_NONE && same == kept)
            distinct[kept++] = stages[i];
    }
    if (!kept)
        return PROGRAM_FIXED_FUNCTION;
    if (kept == 1 && pipeline == PROGRAM_NONE)
        return distinct[0];

    uint32_t *number = map_obtain(&programs->combinations,
                                  hash_bytes(distinct, kept * sizeof *distinct, pipeline));
    if (!number)
        return PROGRAM_OTHER;
    if (*number == PROGRAM_NONE) {
        *number = programs_add(programs, PROGRAM_COMBINATION, 0);
        if (!set_parts(programs, *number, distinct, kept))
            return *number = PROGRAM_OTHER;
        programs->all[*number].owner = pipeline;
        programs->all[*number].used = false;
    }
    return *number;
}

static uint32_t name_combination(struct programs *programs, const struct program *combination)
{
    uint32_t pipeline_label = programs->all[combination->owner].label;
    if (pipeline_label != NAME_NONE)
        return pipeline_label;
    char text[MAX_STAGES * (NAME_MAX_BYTES + 4)];
    char *cursor = text;
    for (uint32_t i = 0; i < combination->part_count; i++) {
        const char *part = programs_name(programs, programs->parts[combination->first_part + i]);
        cursor = stpcpy(i ? stpcpy(cursor, " + ") : cursor, part);
    }
    return names_intern(&programs->names, text, (size_t)(cursor - text));
}

static uint32_t make_name(struct programs *programs, const struct program *program)
{
    static const char *const prefixes[] = {
        [LANGUAGE_GLSL] = "glsl", [LANGUAGE_ARB] = "arb", [LANGUAGE_BINARY] = "binary"};
    if (program->kind == PROGRAM_COMBINATION)
        return name_combination(programs, program);
    if (program->kind != PROGRAM_SHADER && program->label != NAME_NONE)
        return program->label;
    if (program->kind != PROGRAM_UNKNOWN && !program->part_count)
        return names_format(&programs->names, "(never linked)");
    if (!program->has_source)
        return names_format(&programs->names, "program %" PRIu32 " (no source)", program->object);
    return names_format(&programs->names, "%s-%0*" PRIx64, prefixes[program->language],
                        SHOWN_HASH_BITS / 4, program->hash >> (64 - SHOWN_HASH_BITS));
}

const char *programs_name(struct programs *programs, uint32_t program)
{
    if (programs->all[program].kind == PROGRAM_SHADER && programs->all[program].owner)
        program = programs->all[program].owner;
    if (program < FIRST_PROGRAM)
        return reserved_names[program];
    uint32_t name = make_name(programs, &programs->all[program]);
    return name == NAME_NONE ? reserved_names[PROGRAM_OTHER] : names_text(&programs->names, name);
}

bool programs_is_remainder(struct programs *programs, uint32_t program)
{
    return program == PROGRAM_NONE ||
           programs_name(programs, program) == reserved_names[PROGRAM_OTHER];
}
