#include "state/shader_objects.h"

#include <stdlib.h>

#define MAX_OBJECTS (2 * PROGRAM_LIMIT)

bool shader_objects_init(struct shader_objects *shaders)
{
    *shaders =
        (struct shader_objects){programs_create(), MAP_OF(struct shader_object, MAX_OBJECTS), 1};
    return shaders->programs != NULL;
}

void shader_objects_free(struct shader_objects *shaders)
{
    for (uint32_t i = 0; i < shaders->objects.count; i++)
        free(((struct shader_object *)map_item(&shaders->objects, i))->attached);
    map_free(&shaders->objects);
    programs_destroy(shaders->programs);
}

static uint64_t key_of(const struct context *context, enum object_space space, uint64_t name)
{
    uint32_t holder = space == SPACE_PIPELINE ? context->number : context->share_group;
    return map_pair(holder * SPACES + space, (uint32_t)name);
}

struct shader_object *shader_objects_find(struct shader_objects *shaders,
                                          const struct context *context, enum object_space space,
                                          uint64_t name)
{
    return map_find(&shaders->objects, key_of(context, space, name));
}

struct shader_object *shader_objects_obtain(struct shader_objects *shaders,
                                            const struct context *context, enum object_space space,
                                            uint64_t name, enum program_kind kind)
{
    struct shader_object *object =
        name ? map_obtain(&shaders->objects, key_of(context, space, name)) : NULL;
    if (object && object->program == PROGRAM_NONE && space != SPACE_LIST)
        object->program = programs_add(shaders->programs, kind, (uint32_t)name);
    return object;
}

void shader_objects_forget(struct shader_objects *shaders, const struct context *context,
                           enum object_space space, uint64_t name)
{
    struct shader_object *object = shader_objects_find(shaders, context, space, name);
    if (!object)
        return;
    free(object->attached);
    map_remove(&shaders->objects, key_of(context, space, name));
    shaders->generation++;
}

uint32_t shader_objects_assembly_name(uint32_t name, enum assembly_stage stage)
{
    return name ? name : UINT32_MAX - stage;
}

static uint32_t program_named(struct shader_objects *shaders, const struct context *context,
                              enum object_space space, uint64_t name)
{
    if (!name)
        return PROGRAM_NONE;
    const struct shader_object *object =
        shader_objects_obtain(shaders, context, space, name, PROGRAM_UNKNOWN);
    return object ? object->program : PROGRAM_OTHER;
}

static uint32_t combine_pipeline(struct shader_objects *shaders, const struct context *context,
                                 unsigned first_stage, unsigned count)
{
    const struct shader_object *found = shader_objects_obtain(shaders, context, SPACE_PIPELINE,
                                                              context->pipeline, PROGRAM_PIPELINE);
    if (!found)
        return PROGRAM_OTHER;
    struct shader_object pipeline = *found;
    uint32_t stages[PIPELINE_STAGES];
    for (unsigned i = 0; i < count; i++)
        stages[i] = program_named(shaders, context, SPACE_GLSL, pipeline.stages[first_stage + i]);
    return programs_combine(shaders->programs, pipeline.program, stages, count);
}

static uint32_t combine_assembly(struct shader_objects *shaders, const struct context *context)
{
    uint32_t stages[ASSEMBLY_STAGES] = {0};
    for (unsigned i = 0; i < ASSEMBLY_STAGES; i++)
        if (context->assembly_enabled[i])
            stages[i] = program_named(shaders, context, SPACE_ASSEMBLY,
                                      shader_objects_assembly_name(context->assembly[i], i));
    return programs_combine(shaders->programs, PROGRAM_NONE, stages, ASSEMBLY_STAGES);
}

uint32_t shader_objects_for_draw(struct shader_objects *shaders, struct context *context)
{
    if (context->draw_generation == shaders->generation)
        return context->draw_program;
    if (context->program)
        context->draw_program = program_named(shaders, context, SPACE_GLSL, context->program);
    else if (context->pipeline)
        context->draw_program = combine_pipeline(shaders, context, 0, COMPUTE_STAGE);
    else
        context->draw_program = combine_assembly(shaders, context);
    context->draw_generation = shaders->generation;
    return context->draw_program;
}

uint32_t shader_objects_for_dispatch(struct shader_objects *shaders, struct context *context)
{
    if (context->program || !context->pipeline)
        return program_named(shaders, context, SPACE_GLSL, context->program);
    return combine_pipeline(shaders, context, COMPUTE_STAGE, 1);
}

uint32_t shader_objects_for_uniform(struct shader_objects *shaders, struct context *context)
{
    if (context->program)
        return shader_objects_for_draw(shaders, context);
    const struct shader_object *pipeline = shader_objects_obtain(
        shaders, context, SPACE_PIPELINE, context->pipeline, PROGRAM_PIPELINE);
    return program_named(shaders, context, SPACE_GLSL, pipeline ? pipeline->selected : 0);
}
