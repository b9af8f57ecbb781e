#include "shadow/shadow.h"

#include "gl/readable.h"
#include "settings.h"
#include "shadow/buffers.h"
#include "shadow/check.h"
#include "shadow/client_stack.h"
#include "shadow/groups.h"
#include "shadow/pointers.h"
#include "shadow/programs.h"
#include "shadow/ranges.h"
#include "shadow/textures.h"
#include "values.h"

static void forget_listed(struct tracer_context *context, unsigned states)
{
    struct shadow_context *shadow = &context->shadow;
    if (states & SHADOW_LISTS_PROGRAMS)
        shadow->is_program_unsure = shadow->is_pipeline_unsure = true;
    if (states & SHADOW_LISTS_ARRAYS) {
        shadow->client.is_restart_unsure = true;
        shadow_arrays_forget(shadow->vertex_array);
    }
    if (states & SHADOW_LISTS_FEEDBACK)
        shadow_feedback_forget(context);
    if (states & SHADOW_LISTS_TEXTURES)
        shadow_textures_forget(context);
}

void shadow_forget(struct tracer_context *context)
{
    forget_listed(context, ~0U);
    shadow_client_forget(context, GL_CLIENT_ALL_ATTRIB_BITS);
    for (enum gl_binding binding = 0; binding < GL_BINDING_COUNT; binding++)
        context->shadow.bound[binding] = SHADOW_UNSURE;
    shadow_ranges_forget(context);
}

void shadow_note_listed(struct tracer_context *context, enum shadow_listed state)
{
    context->group->shadow.listed |= state;
    forget_listed(context, state);
}

size_t shadow_readable_names(const GLuint *names, GLsizei count)
{
    return count > 0 ? gl_readable(names, (uint64_t)count * sizeof *names) / sizeof *names : 0;
}

/* The timer knows of blocks, also of those that a display list opens or closes. */
void shadow_block_may_change(struct tracer_thread *thread)
{
    if (!thread->context)
        return;
    struct shadow_context *shadow = &thread->context->shadow;
    shadow->is_in_block = !tracer_caps(thread);
    shadow->is_following = !shadow->is_in_block && shadow->arrays;
}

void shadow_compiling(struct tracer_thread *thread, bool begins)
{
    if (thread->context)
        thread->context->shadow.is_compiling = begins && thread->context->caps.legacy;
}

void shadow_lists_called(struct tracer_thread *thread)
{
    shadow_block_may_change(thread);
    unsigned listed = thread->context ? thread->context->group->shadow.listed : 0;
    if (listed)
        forget_listed(thread->context, listed);
    if (listed & SHADOW_LISTS_PROGRAMS && !thread->recording)
        thread->context->shadow.unrecorded_names |= 1U << SHADOW_PROGRAM;
}

void shadow_pixel_store_set(struct tracer_thread *thread, GLenum pname, double value)
{
    struct tracer_context *context = shadow_change(thread);
    if (context)
        gl_pixel_store_set(&context->shadow.client.pixel_store, pname, value);
}

struct gl_restart shadow_restart(struct tracer_context *context)
{
    struct shadow_client *client = &context->shadow.client;
    if (client->is_restart_unsure)
        client->restart = gl_restart_read(&context->caps);
    client->is_restart_unsure = false;
    return client->restart;
}

void shadow_restart_index_set(struct tracer_thread *thread, GLuint index)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_ARRAYS);
    if (context && context->caps.primitive_restart)
        context->shadow.client.restart.index = index;
}

void shadow_capability_changed(struct tracer_thread *thread, GLenum capability, bool enabled)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_ARRAYS);
    if (!context)
        return;
    struct gl_restart *restart = &context->shadow.client.restart;
    if (capability == GL_PRIMITIVE_RESTART)
        restart->at_index = enabled && context->caps.primitive_restart;
    else if (capability == GL_PRIMITIVE_RESTART_FIXED_INDEX)
        restart->at_highest = enabled && context->caps.primitive_restart_fixed;
    else
        shadow_vertex_array(context)->unsure_enabled |=
            shadow_slot_bit(context, capability, ARRAY_ACTIVE_UNIT);
}

static void first_use(struct tracer_thread *thread)
{
    struct tracer_context *context = thread->context;
    struct shadow_context *shadow = &context->shadow;
    shadow->caps = context->caps;
    if (tracer_settings.mode == TRACER_MODE_FRAMES)
        return;
    shadow_buffers_start(context);
    shadow_programs_start(context);
    shadow_textures_start(context);
    shadow_client_start(context);
    shadow->is_following = shadow_ranges_start(context) && shadow_arrays_start(context);
    shadow->caps.pixel_store = shadow->is_following ? &shadow->client.pixel_store : NULL;
    if (!shadow->was_seen_created)
        shadow_forget(context);
}

static void free_context(struct tracer_context *context)
{
    shadow_client_free(context);
    shadow_arrays_free(context);
    shadow_ranges_free(context);
    shadow_groups_free(&context->shadow.groups);
    map_free(&context->shadow.pipelines);
}

static void free_group(struct tracer_share_group *group)
{
    shadow_programs_free(&group->shadow);
    map_free(&group->shadow.buffers);
    map_free(&group->shadow.buffer_textures);
}

const struct tracer_part shadow_part = {
    .start = shadow_check_start,
    .context_first_use = first_use,
    .context_free = free_context,
    .group_free = free_group,
};
