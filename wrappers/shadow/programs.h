/* The programs and the framebuffer in use, and which buffers those programs can reach. */
#ifndef WRAPPERS_SHADOW_PROGRAMS_H
#define WRAPPERS_SHADOW_PROGRAMS_H

#include "shadow/shadow.h"

#define SHADOW_STAGES 8
/* Uniform blocks, storage blocks and atomic counter buffers, as enum gl_binding numbers them. */
#define SHADOW_BLOCK_KINDS GL_BINDING_FEEDBACK

struct shadow_block {
    GLuint binding;
    int64_t size;
};

/* Of buffer textures. */
enum shadow_texel_use {
    SHADOW_USES_NO_TEXELS,
    SHADOW_READS_TEXELS,
    SHADOW_WRITES_TEXELS
};

/* A program's active blocks, asked for once after each link. */
struct shadow_program {
    bool is_known;
    bool is_separable;
    bool has_asked_for_textures;
    enum shadow_texel_use texels;
    GLuint counts[SHADOW_BLOCK_KINDS];
    struct shadow_block *blocks[SHADOW_BLOCK_KINDS];
};

struct shadow_programs {
    unsigned count;
    const struct shadow_program *each[SHADOW_STAGES];
};

void shadow_programs_start(struct tracer_context *context);
void shadow_programs_free(struct shadow_group *group);

/* Needs the lock, and lasts as long. False if it is not known what they can reach. */
bool shadow_programs_in_use(struct tracer_context *context, struct shadow_programs *programs);

static inline void shadow_name_set(struct tracer_thread *thread, enum shadow_named which,
                                   GLuint name)
{
    thread->context->shadow.names[which] = name;
    if (SHADOW_UNLIKELY(!thread->recording))
        thread->context->shadow.unrecorded_names |= 1U << which;
}

/* Hooks. */
static inline void shadow_program_used(struct tracer_thread *thread, GLuint name)
{
    if (!thread->context)
        return;
    shadow_name_set(thread, SHADOW_PROGRAM, name);
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_PROGRAMS);
    if (context)
        context->shadow.is_program_unsure = context->shadow.may_feed_back;
}

void shadow_pipeline_bound(struct tracer_thread *thread, GLuint name);
void shadow_assembly_bound(struct tracer_thread *thread, GLenum target, GLuint name);
void shadow_framebuffer_bound(struct tracer_thread *thread, GLenum target, GLuint name);
void shadow_framebuffers_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_assemblies_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_program_linked(struct tracer_thread *thread, GLuint name);
void shadow_program_deleted(struct tracer_thread *thread, GLuint name);
void shadow_block_bound(struct tracer_thread *thread, GLuint program, GLenum interface,
                        GLuint block, GLuint binding);
void shadow_pipelines_created(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_pipelines_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_stages_set(struct tracer_thread *thread, GLuint pipeline, GLbitfield stages,
                       GLuint program);

#endif
