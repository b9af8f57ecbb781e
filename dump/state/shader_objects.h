/* What GL's names for shaders, programs and pipelines stand for. */
#ifndef DUMP_STATE_SHADER_OBJECTS_H
#define DUMP_STATE_SHADER_OBJECTS_H

#include "state/context.h"
#include "state/programs.h"

/* By their bits in glUseProgramStages: vertex, fragment, geometry, two of tessellation, compute. */
#define PIPELINE_STAGES 6U
#define COMPUTE_STAGE 5U

enum object_space {
    SPACE_GLSL, /* shaders and programs */
    SPACE_ASSEMBLY,
    SPACE_PIPELINE,
    SPACE_LIST,
    SPACES
};

/*
 * A shader or program is never removed: GL keeps a deleted one while it is attached or current, and
 * the call that gives its name out again starts it afresh.
 */
struct shader_object {
    uint32_t program;
    uint32_t compiled; /* of a shader: its number when it was last compiled */
    uint32_t selected; /* GL's name of a pipeline's active program, or of the last a list uses */
    uint32_t stages[PIPELINE_STAGES];
    uint32_t attached_count;
    uint32_t *attached;
    size_t attached_capacity;
};

struct shader_objects {
    struct programs *programs;
    struct map objects;
    uint64_t generation; /* rises when a name comes to stand for another program */
};

/* False if memory ran out; free it either way. */
bool shader_objects_init(struct shader_objects *shaders);
void shader_objects_free(struct shader_objects *shaders);

/* NULL if the name is not known. An object lasts until another is obtained or forgotten. */
struct shader_object *shader_objects_find(struct shader_objects *shaders,
                                          const struct context *context, enum object_space space,
                                          uint64_t name);
/* A name that was not known becomes a program of that kind. NULL for 0, or if there is no room. */
struct shader_object *shader_objects_obtain(struct shader_objects *shaders,
                                            const struct context *context, enum object_space space,
                                            uint64_t name, enum program_kind kind);
void shader_objects_forget(struct shader_objects *shaders, const struct context *context,
                           enum object_space space, uint64_t name);
/* The name under which an assembly program is kept: each stage has a program 0 of its own. */
uint32_t shader_objects_assembly_name(uint32_t name, enum assembly_stage stage);

/* The program that a draw would use now, a dispatch, and glUniform. */
uint32_t shader_objects_for_draw(struct shader_objects *shaders, struct context *context);
uint32_t shader_objects_for_dispatch(struct shader_objects *shaders, struct context *context);
uint32_t shader_objects_for_uniform(struct shader_objects *shaders, struct context *context);

#endif
