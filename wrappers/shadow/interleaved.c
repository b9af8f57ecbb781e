/* glInterleavedArrays, as the calls that the specification gives for it. */
#include "shadow/pointers.h"

static const GLenum parts[] = {GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY, GL_NORMAL_ARRAY,
                               GL_VERTEX_ARRAY};

#define PART_COUNT (sizeof parts / sizeof *parts)

/* From GL_V2F on: the size of each part, and whether the colour is in bytes. */
static const struct {
    uint8_t sizes[PART_COUNT];
    bool has_bytes;
} formats[] = {
    {{0, 0, 0, 2}, false}, {{0, 0, 0, 3}, false}, {{0, 4, 0, 2}, true},  {{0, 4, 0, 3}, true},
    {{0, 3, 0, 3}, false}, {{0, 0, 3, 3}, false}, {{0, 4, 3, 3}, false}, {{2, 0, 0, 3}, false},
    {{4, 0, 0, 4}, false}, {{2, 4, 0, 3}, true},  {{2, 3, 0, 3}, false}, {{2, 0, 3, 3}, false},
    {{2, 4, 3, 3}, false}, {{4, 4, 3, 4}, false},
};

void shadow_arrays_interleaved(struct tracer_thread *thread, GLenum format, GLsizei stride,
                               uintptr_t pointer)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context || !context->caps.legacy || stride < 0 || format < GL_V2F ||
        format > GL_T4F_C4F_N3F_V4F)
        return;
    struct array_layout layouts[PART_COUNT];
    GLsizei packed = 0;
    for (size_t i = 0; i < PART_COUNT; i++) {
        bool in_bytes = parts[i] == GL_COLOR_ARRAY && formats[format - GL_V2F].has_bytes;
        layouts[i] = (struct array_layout){.array = parts[i],
                                           .index = ARRAY_ACTIVE_UNIT,
                                           .size = formats[format - GL_V2F].sizes[i],
                                           .type = in_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT};
        packed += (GLsizei)array_item_size(layouts[i].size, layouts[i].type);
    }
    for (size_t i = 0; i < PART_COUNT; i++) {
        layouts[i].stride = stride ? stride : packed;
        shadow_array_enabled(thread, SHADOW_BOUND, parts[i], ARRAY_ACTIVE_UNIT, layouts[i].size);
        if (layouts[i].size)
            shadow_array_pointed(thread, SHADOW_BOUND, layouts[i], SHADOW_BOUND, pointer);
        pointer += array_item_size(layouts[i].size, layouts[i].type);
    }
    /* The specification disables these four, and Mesa only two of them. */
    struct shadow_vertex_array *object = shadow_vertex_array(context);
    object->unsure_enabled |=
        object->enabled & (SHADOW_BIT(SHADOW_EDGE_FLAG) | SHADOW_BIT(SHADOW_INDEX) |
                           SHADOW_BIT(SHADOW_SECONDARY_COLOR) | SHADOW_BIT(SHADOW_FOG_COORD));
}
