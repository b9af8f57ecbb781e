#include "hooks/client_indices.h"

#include <stdlib.h>

#include "gl/bindings.h"
#include "gl/counts.h"
#include "hooks/reach.h"
#include "play/pointers.h"
#include "state/context.h"

void replay_client_indices_free(struct map *indices)
{
    for (uint32_t i = 0; i < indices->count; i++)
        free(((struct replay_data *)map_item(indices, i))->start);
    map_free(indices);
}

void replay_on_client_indices(struct replay *replay, uint32_t draw, struct replay_data data)
{
    if (!replay->context || !data.size)
        return;
    struct replay_data *kept = map_obtain(&replay->context->client_indices, draw);
    void *copy = kept ? realloc(kept->start, data.size) : NULL;
    if (copy)
        *kept = (struct replay_data){memcpy(copy, data.start, data.size), data.size};
    else
        replay_out_of_memory(replay);
}

bool replay_on_multi_draw(struct replay *replay, GLsizei draws, GLenum type,
                          struct replay_data counts, struct replay_data pointers,
                          struct replay_data base_vertices)
{
    if (gl_bound_buffer(&replay->context->caps, GL_BINDING_ELEMENT))
        return true;
    if (draws > 0 && (!counts.start || !pointers.start))
        return replay_flaw_report(replay, FLAW_INVALID);
    for (GLsizei i = 0; i < draws; i++) {
        const struct replay_data *kept = map_find(&replay->context->client_indices, (uint64_t)i);
        GLsizei count = ((const GLsizei *)counts.start)[i];
        int64_t needed = gl_count_indices(count, type);
        void **pointer = (void **)pointers.start + i;
        if (needed < 0 || (needed && !kept && gl_address_is_low(*pointer)))
            return replay_flaw_report(replay, FLAW_INVALID);
        if ((uint64_t)needed > (kept ? kept->size : 0))
            return replay_flaw_report(replay, kept ? FLAW_SHORT : FLAW_NO_DATA);
        bool has_base = (size_t)i < base_vertices.size / sizeof(GLint);
        GLint base = has_base ? ((const GLint *)base_vertices.start)[i] : 0;
        if (kept && !replay_on_draw_elements(replay, count, type, *kept, base, 1, 0))
            return false;
        *pointer = kept ? kept->start : pointer;
    }
    return true;
}

void replay_after_multi_draw(struct replay *replay)
{
    replay_client_indices_free(&replay->context->client_indices);
}
