#include "attribution/shader_text.h"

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

struct kept_text {
    char *bytes;
    size_t size;
};

struct shader_texts shader_texts_none(void)
{
    return (struct shader_texts){MAP_OF(struct kept_text, PROGRAM_LIMIT), UINT64_MAX, 0};
}

void shader_texts_want(struct shader_texts *texts, const struct program *shader)
{
    if (!shader->has_source || shader->language == LANGUAGE_BINARY ||
        !map_obtain(&texts->by_hash, shader->hash))
        return;
    if (shader->source_call < texts->first_call)
        texts->first_call = shader->source_call;
    if (shader->source_call > texts->last_call)
        texts->last_call = shader->source_call;
}

static void keep_if_wanted(struct shader_texts *texts, struct state_text text)
{
    size_t size;
    char *joined = shader_text_join(text, &size);
    struct kept_text *kept = joined ? map_find(&texts->by_hash, hash_bytes(joined, size, 0)) : NULL;
    if (kept && !kept->bytes)
        *kept = (struct kept_text){joined, size};
    else
        free(joined);
}

void shader_texts_load(struct shader_texts *texts, struct trace_reader *reader)
{
    if (!texts->by_hash.count)
        return;
    trace_reader_seek_call(reader, texts->first_call);
    const struct trace_call *call;
    while ((call = trace_reader_next(reader)) && call->no <= texts->last_call) {
        struct trace_value values[TRACE_MAX_PARAMS + 1];
        if (call->signature->call_class == TRACE_CLASS_COMPILE &&
            trace_reader_values(reader, TRACE_LOAD_ALL, values))
            for (unsigned i = 0; i < call->signature->param_count; i++)
                keep_if_wanted(texts, state_text(call->signature, values, i));
    }
}

const char *shader_texts_find(const struct shader_texts *texts, const struct program *shader,
                              size_t *size)
{
    const struct kept_text *kept =
        shader->has_source ? map_find(&texts->by_hash, shader->hash) : NULL;
    *size = kept ? kept->size : 0;
    return kept ? kept->bytes : NULL;
}

void shader_texts_free(struct shader_texts *texts)
{
    for (uint32_t i = 0; i < texts->by_hash.count; i++)
        free(((struct kept_text *)map_item(&texts->by_hash, i))->bytes);
    map_free(&texts->by_hash);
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
