#include "state/shader_text.h"

#include <stdlib.h>

#include "collections/hash.h"
#include "state/gl_enums.h"

char *shader_text_fetch(struct trace_reader *reader, const struct program *shader, size_t *size)
{
    /* Many events may share the number. */
    trace_reader_seek_call(reader, shader->source_call);
    const struct trace_call *call;
    while ((call = trace_reader_next(reader)) && call->no == shader->source_call) {
        struct arguments arguments;
        if (call->signature->call_class != TRACE_CLASS_COMPILE ||
            !arguments_load(&arguments, reader, call, TRACE_LOAD_ALL))
            continue;
        for (unsigned i = 0; i < call->signature->param_count; i++) {
            char *text = arguments_join(&arguments, i, size);
            if (text && hash_bytes(text, *size, 0) == shader->hash)
                return text;
            free(text);
        }
    }
    return NULL;
}

const char *shader_text_stage(const struct program *shader)
{
    switch (shader->stage) {
    case GL_VERTEX_SHADER:
        return "vertex shader";
    case GL_TESS_CONTROL_SHADER:
        return "tessellation control shader";
    case GL_TESS_EVALUATION_SHADER:
        return "tessellation evaluation shader";
    case GL_GEOMETRY_SHADER:
        return "geometry shader";
    case GL_FRAGMENT_SHADER:
        return "fragment shader";
    case GL_COMPUTE_SHADER:
        return "compute shader";
    case GL_VERTEX_PROGRAM_ARB:
        return "vertex program";
    case GL_FRAGMENT_PROGRAM_ARB:
    case GL_FRAGMENT_PROGRAM_NV:
        return "fragment program";
    default:
        return "shader";
    }
}
