#include "state/locations.h"

#include <stdio.h>
#include <stdlib.h>

#include "state/features.h"

#define NOT_FOUND UINT32_MAX /* both -1 and GL_INVALID_INDEX */
#define SPARE_LOCATION_BIT (1U << 24)

static const struct stage {
    GLenum shader, subroutine, subroutine_uniform;
} stages[] = {
    {GL_VERTEX_SHADER, GL_VERTEX_SUBROUTINE, GL_VERTEX_SUBROUTINE_UNIFORM},
    {GL_TESS_CONTROL_SHADER, GL_TESS_CONTROL_SUBROUTINE, GL_TESS_CONTROL_SUBROUTINE_UNIFORM},
    {GL_TESS_EVALUATION_SHADER, GL_TESS_EVALUATION_SUBROUTINE,
     GL_TESS_EVALUATION_SUBROUTINE_UNIFORM},
    {GL_GEOMETRY_SHADER, GL_GEOMETRY_SUBROUTINE, GL_GEOMETRY_SUBROUTINE_UNIFORM},
    {GL_FRAGMENT_SHADER, GL_FRAGMENT_SUBROUTINE, GL_FRAGMENT_SUBROUTINE_UNIFORM},
    {GL_COMPUTE_SHADER, GL_COMPUTE_SUBROUTINE, GL_COMPUTE_SUBROUTINE_UNIFORM},
};

/* By any of its three names; NULL if there is none. */
static const struct stage *find_stage(GLenum name)
{
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++)
        if (name == stages[i].shader || name == stages[i].subroutine ||
            name == stages[i].subroutine_uniform)
            return &stages[i];
    return NULL;
}

void replay_locations_free(struct replay_group *group)
{
    for (uint32_t i = 0; i < group->programs.count; i++)
        map_free(map_item(&group->programs, i));
    map_free(&group->programs);
}

void replay_locations_forget(struct replay_group *group, GLuint program)
{
    struct map *locations = map_find(&group->programs, program);
    if (locations)
        map_free(locations);
}

static const uint32_t *find(const struct replay_group *group, GLuint program, uint32_t space,
                            uint32_t recorded)
{
    const struct map *locations = map_find(&group->programs, program);
    return locations ? map_find(locations, map_pair(space, recorded)) : NULL;
}

uint32_t replay_location_translate(const struct replay_group *group, GLuint program, uint32_t space,
                                   uint32_t recorded)
{
    const uint32_t *real = find(group, program, space, recorded);
    return real ? *real : recorded;
}

uint32_t replay_location_recorded(const struct replay_group *group, GLuint program, uint32_t space,
                                  uint32_t real)
{
    const struct map *locations = map_find(&group->programs, program);
    for (uint32_t i = 0; locations && i < locations->count; i++)
        if (map_key(locations, i) >> 32 == space && *(uint32_t *)map_item(locations, i) == real)
            return (uint32_t)map_key(locations, i);
    return find(group, program, space, real) ? real | SPARE_LOCATION_BIT : real;
}

GLuint replay_program_in_use(struct replay_context *context, GLenum stage)
{
    gl_pfn_glGetProgramPipelineiv ask;
    if (context->program || !(ask = REPLAY_ENTRY(context, glGetProgramPipelineiv)))
        return context->program;
    GLint pipeline = 0;
    GLint program = 0;
    GL_REAL(glGetIntegerv)(GL_PROGRAM_PIPELINE_BINDING, &pipeline);
    if (pipeline)
        ask((GLuint)pipeline, stage ? stage : GL_ACTIVE_PROGRAM, &program);
    return (GLuint)program;
}

void replay_on_use_program(struct replay *replay, GLuint program)
{
    replay->context->program = program;
}

static void learn(struct replay *replay, GLuint program, uint32_t space, uint32_t recorded,
                  uint32_t real)
{
    if (recorded == NOT_FOUND || (replay->call->flags & CALL_INCOMPLETE))
        return;
    struct map *locations = map_obtain(&replay->context->group->programs, program);
    if (locations && !locations->item_size)
        *locations = MAP_OF(uint32_t, 1U << 24);
    uint32_t *item = locations ? map_obtain(locations, map_pair(space, recorded)) : NULL;
    if (!item) {
        replay_out_of_memory(replay);
        return;
    }
    *item = real;
    if (recorded != real && space < KIND_BY_ENUM)
        replay->active_needs |= KIND_BIT(space);
}

static uint32_t locate(struct replay_context *context, GLuint program, uint32_t space,
                       const char *name)
{
    if (space == KIND_UNIFORM_LOCATION)
        return (uint32_t)GL_REAL(glGetUniformLocation)(program, name);
    gl_pfn_glGetSubroutineUniformLocation ask =
        REPLAY_ENTRY(context, glGetSubroutineUniformLocation);
    return ask ? (uint32_t)ask(program, find_stage(space)->shader, name) : NOT_FOUND;
}

/* Programs reach an array's later elements by adding to the location of an earlier one. */
static void learn_elements(struct replay *replay, GLuint program, uint32_t space, const char *name,
                           uint32_t recorded)
{
    size_t length = strlen(name);
    unsigned long first = 0;
    const char *bracket = length && name[length - 1] == ']' ? strrchr(name, '[') : NULL;
    if (bracket) {
        first = strtoul(bracket + 1, NULL, 10);
        length = (size_t)(bracket - name);
    }
    for (uint32_t step = 1; !find(replay->context->group, program, space, recorded + step);
         step++) {
        char element[1024];
        snprintf(element, sizeof element, "%.*s[%lu]", (int)length, name, first + step);
        uint32_t real = locate(replay->context, program, space, element);
        if (real == NOT_FOUND || length > sizeof element - 32)
            return;
        learn(replay, program, space, recorded + step, real);
    }
}

static void learn_uniform(struct replay *replay, GLuint program, uint32_t space, const char *name,
                          uint32_t recorded, uint32_t real)
{
    const uint32_t *known = find(replay->context->group, program, space, recorded);
    if (!name || recorded == NOT_FOUND || (known && *known == real))
        return;
    learn(replay, program, space, recorded, real);
    if (recorded != real)
        learn_elements(replay, program, space, name, recorded);
}

void replay_on_lookup(struct replay *replay, GLuint program, GLenum interface, const char *name,
                      uint32_t recorded, uint32_t real)
{
    if (interface == GL_UNIFORM)
        learn_uniform(replay, program, KIND_UNIFORM_LOCATION, name, recorded, real);
    else if (find_stage(interface))
        learn_uniform(replay, program, interface, name, recorded, real);
    else if (interface == GL_PROGRAM_INPUT && recorded != real && recorded != NOT_FOUND &&
             real != NOT_FOUND && !(replay->call->flags & CALL_INCOMPLETE))
        replay_problem(replay, PROBLEM_REFUSED, "the attribute %s is at %u here, not at %u", name,
                       real, recorded);
}

void replay_on_resource_index(struct replay *replay, GLuint program, GLenum interface,
                              uint32_t recorded, uint32_t real)
{
    const struct stage *stage = find_stage(interface);
    if (interface == GL_UNIFORM_BLOCK)
        learn(replay, program, KIND_UNIFORM_BLOCK, recorded, real);
    else if (interface == GL_SHADER_STORAGE_BLOCK)
        learn(replay, program, KIND_STORAGE_BLOCK, recorded, real);
    else if (stage && interface == stage->subroutine)
        learn(replay, program, interface, recorded, real);
}

void replay_on_subroutine(struct replay *replay, GLuint program, GLenum stage, const char *uniform,
                          uint32_t recorded, uint32_t real)
{
    const struct stage *found = find_stage(stage);
    if (found && uniform)
        learn_uniform(replay, program, found->subroutine_uniform, uniform, recorded, real);
    else if (found)
        learn(replay, program, found->subroutine, recorded, real);
}

void replay_on_block_name(struct replay *replay, GLuint program, uint32_t recorded,
                          struct replay_data name)
{
    uint32_t real = name.size ? GL_REAL(glGetUniformBlockIndex)(program, name.start) : NOT_FOUND;
    if (real != NOT_FOUND)
        learn(replay, program, KIND_UNIFORM_BLOCK, recorded, real);
}

bool replay_on_uniform_subroutines(struct replay *replay, GLenum stage, struct replay_data indices)
{
    const struct stage *found = find_stage(stage);
    if (!found || !indices.size)
        return true;
    GLuint *recorded = malloc(indices.size);
    if (!recorded)
        return replay_out_of_memory(replay);
    memcpy(recorded, indices.start, indices.size);
    const struct replay_group *group = replay->context->group;
    GLuint program = replay_program_in_use(replay->context, found->shader);
    size_t count = indices.size / sizeof *recorded;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = replay_location_translate(group, program, found->subroutine_uniform, i);
        if (place < count)
            ((GLuint *)indices.start)[place] =
                replay_location_translate(group, program, found->subroutine, recorded[i]);
    }
    free(recorded);
    return true;
}
