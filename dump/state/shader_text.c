#include "state/shader_text.h"

#include <stdlib.h>

#include "collections/hash.h"
#include "schema/constants.h"

char *shader_text_join(struct state_text text, size_t *size)
{
    char *joined = text.bytes ? malloc(text.size + 1) : NULL;
    *size = text.has_lengths ? 0 : text.size;
    if (joined && !text.has_lengths)
        return memcpy(joined, text.bytes, text.size);
    for (size_t offset = 0; joined && offset < text.size;) {
        uint32_t length;
        memcpy(&length, text.bytes + offset, sizeof length);
        offset += sizeof length;
        size_t used = strnlen(text.bytes + offset, length);
        memcpy(joined + *size, text.bytes + offset, used);
        *size += used;
        offset += length;
    }
    return joined;
}

char *shader_text_fetch(struct trace_reader *reader, const struct program *shader, size_t *size)
{
    /* Many events may share the number. */
    trace_reader_seek_call(reader, shader->source_call);
    const struct trace_call *call;
    while ((call = trace_reader_next(reader)) && call->no == shader->source_call) {
        struct trace_value values[TRACE_MAX_PARAMS + 1];
        if (call->signature->call_class != TRACE_CLASS_COMPILE ||
            !trace_reader_values(reader, TRACE_LOAD_ALL, values))
            continue;
        for (unsigned i = 0; i < call->signature->param_count; i++) {
            char *text = shader_text_join(state_text(call->signature, values, i), size);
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
