#include "capture/shader_buffers.h"

#include "capture/gpu_writes.h"
#include "gl/entry.h"
#include "shadow/programs.h"
#include "shadow/ranges.h"

/*
 * llvmpipe copies a fragment shader's uniform blocks when it opens a scene. Untraced, the first
 * draw opens it; but a timer query does so sooner, maybe before the program's write. A flush
 * closes that scene.
 */
static void renew_uniforms(struct tracer_context *context)
{
    if (context->caps.llvmpipe && !context->capture.has_drawn &&
        context->timing.mode != GL_TIMER_OFF)
        GL_REAL(glFlush)();
    context->capture.has_drawn = true;
}

static void use_block(struct tracer_thread *thread, enum gl_binding kind, struct shadow_block block)
{
    struct tracer_context *context = thread->context;
    if (block.binding >= context->shadow.ranges[kind].used)
        return;
    struct shadow_indexed *indexed = shadow_indexed(context, kind, block.binding);
    struct shadow_range range = indexed->range;
    range.size = range.size < block.size ? range.size : block.size;
    bool has_changed = capture_use_range(thread, range);
    if (kind != GL_BINDING_UNIFORM)
        capture_note_gpu_write(context, range, kind != GL_BINDING_FEEDBACK);
    else if (has_changed && !indexed->has_moved)
        renew_uniforms(context);
    indexed->has_moved = false;
}

static void use_every_binding(struct tracer_thread *thread, enum gl_binding kind)
{
    const struct shadow_context *shadow = &thread->context->shadow;
    int64_t size = kind == GL_BINDING_UNIFORM ? shadow->largest_uniform_block : SHADOW_TO_THE_END;
    for (GLuint index = 0; index < shadow->ranges[kind].used; index++)
        use_block(thread, kind, (struct shadow_block){index, size});
}

/* Which of them a program's samplers pick is not followed, so all count as used. */
static void use_buffer_textures(struct tracer_thread *thread, enum shadow_texel_use use)
{
    const struct map *textures = &thread->context->group->shadow.buffer_textures;
    for (uint32_t i = 0; i < textures->count; i++) {
        const struct shadow_range *range = map_item(textures, i);
        capture_use_range(thread, *range);
        if (use == SHADOW_WRITES_TEXELS)
            capture_note_gpu_write(thread->context, *range, true);
    }
}

void capture_shader_buffers_use(struct tracer_thread *thread)
{
    struct tracer_context *context = thread->context;
    struct shadow_programs programs;
    bool are_known = shadow_programs_in_use(context, &programs);
    enum shadow_texel_use texels = !are_known || context->group->shadow.has_resident_handles
                                       ? SHADOW_WRITES_TEXELS
                                       : SHADOW_USES_NO_TEXELS;
    for (enum gl_binding kind = 0; !are_known && kind < SHADOW_BLOCK_KINDS; kind++)
        use_every_binding(thread, kind);
    for (unsigned i = 0; are_known && i < programs.count; i++) {
        const struct shadow_program *program = programs.each[i];
        texels = program->texels > texels ? program->texels : texels;
        for (enum gl_binding kind = 0; kind < SHADOW_BLOCK_KINDS; kind++)
            for (GLuint block = 0; block < program->counts[kind]; block++)
                use_block(thread, kind, program->blocks[kind][block]);
    }
    if (shadow_may_feed_back(context))
        use_every_binding(thread, GL_BINDING_FEEDBACK);
    if (texels != SHADOW_USES_NO_TEXELS)
        use_buffer_textures(thread, texels);
    context->capture.has_drawn = true;
}

/* The program's own query opens a scene too, so in a replay its stores must come before that. */
void capture_beginning_query(struct tracer_thread *thread)
{
    struct tracer_context *context = shadow_context(thread);
    if (!context || !context->caps.llvmpipe || !capture_is_watching(thread))
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    shadow_lock(context);
    use_every_binding(thread, GL_BINDING_UNIFORM);
    shadow_unlock(context);
    trace_lane_own_end(&thread->lane, begun);
}
