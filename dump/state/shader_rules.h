/* How each GL call changes the shader objects and their bindings. */
#ifndef DUMP_STATE_SHADER_RULES_H
#define DUMP_STATE_SHADER_RULES_H

#include "state/shader_objects.h"

struct shader_call {
    struct shader_objects *shaders;
    struct context *context;
    const struct arguments *arguments;
};

struct shader_rule {
    const char *canonical;
    /* Returns the program that the call belongs to. */
    uint32_t (*apply)(const struct shader_call *call);
    enum trace_load load;
};

/* Slow: ask once for each signature. NULL if such calls have nothing to do with programs. */
const struct shader_rule *shader_rules_find(const struct trace_signature *signature);

#endif
