#include "model/contexts.h"

#include <stdlib.h>
#include <string.h>

#include "collections/map.h"
#include "model/enums.h"

#define MAX_CONTEXTS 65536

struct contexts {
    struct map by_handle;       /* struct context */
    struct map by_thread;       /* the current context's handle */
    const struct rule *rules[]; /* by signature id */
};

struct rule {
    const char *name;
    unsigned param_count;
    /* For a call that changes the current context's state. */
    void (*apply)(struct context *context, const struct trace_value *values);
    /* For the others: which parameters are the context and its drawable. */
    enum {
        MAKES_CURRENT = 1,
        DESTROYS
    } effect;
    unsigned context_param;
    unsigned drawable_param;
};

static bool names_object(const struct trace_value *names, uint32_t object)
{
    const uint32_t *items = names->data;
    for (size_t i = 0; names->form == TRACE_FORM_DATA && items && i < names->size / 4; i++) {
        if (items[i] == object)
            return true;
    }
    return false;
}

static void bind_buffer(struct context *context, const struct trace_value *values)
{
    if (values[0].u == GL_ARRAY_BUFFER)
        context->client.array_buffer = (uint32_t)values[1].u;
}

static void delete_buffers(struct context *context, const struct trace_value *values)
{
    if (names_object(&values[1], context->client.array_buffer))
        context->client.array_buffer = 0;
}

static void select_texture_unit(struct context *context, const struct trace_value *values)
{
    if (values[0].u >= GL_TEXTURE0 && values[0].u <= GL_TEXTURE31)
        context->client.texture_unit = (uint32_t)(values[0].u - GL_TEXTURE0);
}

static void push_client_state(struct context *context, const struct trace_value *values)
{
    if (context->stack_depth == CLIENT_STACK_DEPTH)
        return;
    context->stack[context->stack_depth].holds_arrays = values[0].u & GL_CLIENT_VERTEX_ARRAY_BIT;
    context->stack[context->stack_depth++].client = context->client;
}

static void pop_client_state(struct context *context, const struct trace_value *values)
{
    (void)values;
    if (context->stack_depth && context->stack[--context->stack_depth].holds_arrays)
        context->client = context->stack[context->stack_depth].client;
}

static void bind_framebuffer(struct context *context, const struct trace_value *values)
{
    if (values[0].u != GL_READ_FRAMEBUFFER)
        context->draw_framebuffer = (uint32_t)values[1].u;
}

static void delete_framebuffers(struct context *context, const struct trace_value *values)
{
    if (names_object(&values[1], context->draw_framebuffer))
        context->draw_framebuffer = 0;
}

static void begin_block(struct context *context, const struct trace_value *values)
{
    (void)values;
    context->in_block = true;
}

static void end_block(struct context *context, const struct trace_value *values)
{
    (void)values;
    context->in_block = false;
}

static void set_viewport(struct context *context, const struct trace_value *values)
{
    context->has_viewport = true;
    for (int i = 0; i < 4; i++)
        context->viewport[i] = (int32_t)values[i].i;
}

static const struct rule rules[] = {
    {"glBindBuffer", 2, .apply = bind_buffer},
    {"glDeleteBuffers", 2, .apply = delete_buffers},
    {"glClientActiveTexture", 1, .apply = select_texture_unit},
    {"glPushClientAttrib", 1, .apply = push_client_state},
    {"glPopClientAttrib", 0, .apply = pop_client_state},
    {"glBindFramebuffer", 2, .apply = bind_framebuffer},
    {"glBindFramebufferEXT", 2, .apply = bind_framebuffer},
    {"glBindFramebufferOES", 2, .apply = bind_framebuffer},
    {"glDeleteFramebuffers", 2, .apply = delete_framebuffers},
    {"glBegin", 1, .apply = begin_block},
    {"glEnd", 0, .apply = end_block},
    {"glViewport", 4, .apply = set_viewport},
    {"glXMakeCurrent", 3, NULL, MAKES_CURRENT, 2, 1},
    {"glXMakeContextCurrent", 4, NULL, MAKES_CURRENT, 3, 1},
    {"glXMakeCurrentReadSGI", 4, NULL, MAKES_CURRENT, 3, 1},
    {"eglMakeCurrent", 4, NULL, MAKES_CURRENT, 3, 1},
    {"glXDestroyContext", 2, NULL, DESTROYS, 1, 0},
    {"eglDestroyContext", 2, NULL, DESTROYS, 1, 0},
    {0},
};

static const struct rule *rule_for(const struct trace_signature *signature)
{
    for (const struct rule *rule = rules; rule->name; rule++) {
        if (rule->param_count == signature->param_count &&
            (!strcmp(rule->name, signature->name) || !strcmp(rule->name, signature->canonical)))
            return rule;
    }
    return NULL;
}

struct contexts *contexts_create(const struct trace_schema *schema)
{
    size_t count;
    const struct trace_signature *signatures = trace_schema_signatures(schema, &count);
    struct contexts *contexts = malloc(sizeof *contexts + count * sizeof *contexts->rules);
    if (!contexts)
        return NULL;
    contexts->by_handle = MAP_OF(struct context, MAX_CONTEXTS);
    contexts->by_thread = MAP_OF(uint64_t, MAX_CONTEXTS);
    for (size_t id = 0; id < count; id++)
        contexts->rules[id] = rule_for(&signatures[id]);
    return contexts;
}

void contexts_destroy(struct contexts *contexts)
{
    if (!contexts)
        return;
    map_free(&contexts->by_handle);
    map_free(&contexts->by_thread);
    free(contexts);
}

static uint64_t current_handle(const struct contexts *contexts, uint32_t thread)
{
    const uint64_t *handle = map_find(&contexts->by_thread, thread);
    return handle ? *handle : 0;
}

struct context *contexts_current(struct contexts *contexts, uint32_t thread)
{
    return map_obtain(&contexts->by_handle, current_handle(contexts, thread));
}

static void make_current(struct contexts *contexts, uint32_t thread, uint64_t handle,
                         uint64_t drawable)
{
    map_remove(&contexts->by_thread, thread);
    uint64_t *current = handle ? map_add(&contexts->by_thread, thread) : NULL;
    struct context *context = current ? map_obtain(&contexts->by_handle, handle) : NULL;
    if (!context)
        return;
    *current = handle;
    if (context->drawable != drawable)
        context->told_size[0] = context->told_size[1] = 0;
    context->drawable = drawable;
}

void contexts_follow(struct contexts *contexts, uint32_t thread,
                     const struct trace_signature *signature, const struct trace_value *values)
{
    const struct rule *rule = contexts->rules[signature->id];
    if (!rule)
        return;
    uint64_t handle = values[rule->context_param].u;
    if (rule->effect == MAKES_CURRENT) {
        if (values[rule->param_count].form == TRACE_FORM_SCALAR && values[rule->param_count].u)
            make_current(contexts, thread, handle, values[rule->drawable_param].u);
    } else if (rule->effect == DESTROYS) {
        /* A later context may get the same handle. */
        map_remove(&contexts->by_handle, handle);
    } else {
        struct context *context = contexts_current(contexts, thread);
        if (context)
            rule->apply(context, values);
    }
}
