/*
 * The way into the shadow state, and the hooks for its lesser members.
 *
 * Here and in this folder's other headers, a hook takes the thread and copes with having no
 * context. Any other function takes a context that is current, and may ask the driver, so it must
 * not be used between glBegin and glEnd.
 */
#ifndef WRAPPERS_SHADOW_SHADOW_H
#define WRAPPERS_SHADOW_SHADOW_H

#include "part.h"

#define SHADOW_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define SHADOW_MAP_OF(type) MAP_OF(type, UINT32_MAX / 4)

extern const struct tracer_part shadow_part;

/* Makes all of the context's own state unsure. It asks nothing. */
void shadow_forget(struct tracer_context *context);

/* The thread's context, or NULL if it has none that is followed and can be asked. */
static inline struct tracer_context *shadow_context(const struct tracer_thread *thread)
{
    return thread->context && thread->context->shadow.is_following ? thread->context : NULL;
}

/* As tracer_caps. With these, the size of an image takes no query. */
static inline const struct gl_caps *shadow_caps(const struct tracer_thread *thread)
{
    return thread->context && !thread->context->shadow.is_in_block ? &thread->context->shadow.caps
                                                                   : NULL;
}

/* For a hook. After glBegin GL refuses the change, unless it refused the glBegin. */
static inline struct tracer_context *shadow_change(const struct tracer_thread *thread)
{
    struct tracer_context *context = shadow_context(thread);
    if (SHADOW_UNLIKELY(!context) && thread->context && thread->context->shadow.is_in_block)
        shadow_forget(thread->context);
    return context;
}

void shadow_note_listed(struct tracer_context *context, enum shadow_listed state);

/* The same, for a change that a display list can hold. */
static inline struct tracer_context *shadow_change_listable(const struct tracer_thread *thread,
                                                            enum shadow_listed state)
{
    struct tracer_context *context = shadow_change(thread);
    if (context && SHADOW_UNLIKELY(context->shadow.is_compiling)) {
        shadow_note_listed(context, state);
        return NULL;
    }
    return context;
}

/* Of the share group. These nest. */
static inline struct shadow_group *shadow_lock(struct tracer_context *context)
{
    if (!context->shadow.lock_depth++)
        pthread_mutex_lock(&context->group->shadow.lock);
    return &context->group->shadow;
}

static inline void shadow_unlock(struct tracer_context *context)
{
    if (!--context->shadow.lock_depth)
        pthread_mutex_unlock(&context->group->shadow.lock);
}

/* How many of a call's names can be read. */
size_t shadow_readable_names(const GLuint *names, GLsizei count);

struct gl_restart shadow_restart(struct tracer_context *context);
void shadow_capability_changed(struct tracer_thread *thread, GLenum capability, bool enabled);

/* Hooks. */
void shadow_block_may_change(struct tracer_thread *thread);
void shadow_compiling(struct tracer_thread *thread, bool begins);
void shadow_lists_called(struct tracer_thread *thread);
void shadow_pixel_store_set(struct tracer_thread *thread, GLenum pname, double value);
void shadow_restart_index_set(struct tracer_thread *thread, GLuint index);

/* EXT_vertex_array switches its arrays with glEnable. */
static inline void shadow_enabled(struct tracer_thread *thread, GLenum capability, bool enabled)
{
    if (SHADOW_UNLIKELY(capability - GL_VERTEX_ARRAY <= GL_EDGE_FLAG_ARRAY - GL_VERTEX_ARRAY ||
                        capability == GL_PRIMITIVE_RESTART ||
                        capability == GL_PRIMITIVE_RESTART_FIXED_INDEX))
        shadow_capability_changed(thread, capability, enabled);
}

#endif
