/* Which of the trace's programs each shader, program and pipeline of the state stands for. */
#ifndef DUMP_ATTRIBUTION_SHADERS_H
#define DUMP_ATTRIBUTION_SHADERS_H

#include "attribution/programs.h"

/* The data of each object but a context. */
struct shader_numbers {
    uint32_t program;
    uint32_t compiled; /* of a shader: its number when it was last compiled */
};

struct shaders {
    struct state *state;
    struct programs *programs;
};

/* Follows an event of that call. Returns the program that it belongs to, or PROGRAM_NONE. */
uint32_t shaders_follow(struct shaders *shaders, const struct state_event *event,
                        const struct trace_call *call);
/* PROGRAM_NONE for NULL, and for an object that has no number yet. */
uint32_t shaders_number(const struct state_object *object);

/* The program that a draw would use now, a dispatch, and glUniform. */
uint32_t shaders_for_draw(struct shaders *shaders, struct state_object *context);
uint32_t shaders_for_dispatch(struct shaders *shaders, struct state_object *context);
uint32_t shaders_for_uniform(struct shaders *shaders, struct state_object *context);

#endif
