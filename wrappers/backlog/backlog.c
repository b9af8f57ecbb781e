#include "backlog/backlog.h"

#include "gl/entry.h"
#include "gl/state.h"
#include "recording.h"
#include "shadow/groups.h"
#include "values.h"

#define GROUP_WORDS (3 + TRACE_POINTER_WORDS)

static const struct {
    enum gl_id call;
    uint32_t target;       /* 0 if the call takes none */
    const char *extension; /* if the target is also a capability */
} bindings[SHADOW_NAMED_COUNT] = {
    {GL_ID_glUseProgram, 0, NULL},
    {GL_ID_glBindProgramPipeline, 0, NULL},
    {GL_ID_glBindFramebuffer, GL_DRAW_FRAMEBUFFER, NULL},
    {GL_ID_glBindProgramARB, GL_VERTEX_PROGRAM_ARB, "GL_ARB_vertex_program"},
    {GL_ID_glBindProgramARB, GL_FRAGMENT_PROGRAM_ARB, "GL_ARB_fragment_program"},
};

static void record_call(struct tracer_thread *thread, enum gl_id call, const uint32_t *words,
                        size_t count)
{
    uint32_t *cursor = tracer_event_begin(thread, call, count);
    for (size_t i = 0; i < count; i++)
        cursor = trace_put_u32(cursor, words[i]);
    trace_lane_commit_event(&thread->lane, cursor, 0);
}

static void record_binding(struct tracer_thread *thread, enum shadow_named binding)
{
    const struct shadow_context *shadow = &thread->context->shadow;
    if (!(shadow->unrecorded_names >> binding & 1) || thread->context->ledger)
        return;
    uint32_t words[] = {bindings[binding].target, shadow->names[binding]};
    /* A glUseProgram may have gone into a display list, or come out of one. */
    if (binding == SHADOW_PROGRAM &&
        thread->context->group->shadow.listed & SHADOW_LISTS_PROGRAMS && tracer_caps(thread))
        words[1] = (uint32_t)gl_state_integer(GL_CURRENT_PROGRAM);
    size_t unused = words[0] ? 0 : 1;
    record_call(thread, bindings[binding].call, words + unused, 2 - unused);
    /* Asking now spares glEnable a hook. */
    const struct gl_caps *caps = bindings[binding].extension ? tracer_caps(thread) : NULL;
    if (caps && gl_caps_has_extension(caps, bindings[binding].extension))
        record_call(thread, GL_REAL(glIsEnabled)(words[0]) ? GL_ID_glEnable : GL_ID_glDisable,
                    words, 1);
}

static void record_push(struct tracer_thread *thread, const char *label)
{
    size_t size = strlen(label);
    uint32_t *cursor = tracer_event_begin(thread, GL_ID_glPushDebugGroup, GROUP_WORDS);
    cursor = trace_put_u32(trace_put_u32(cursor, GL_DEBUG_SOURCE_APPLICATION), 0);
    cursor = trace_lane_put_data(&thread->lane, trace_put_u32(cursor, (uint32_t)size), label, size);
    trace_lane_commit_event(&thread->lane, cursor, 0);
}

void backlog_record(struct tracer_thread *thread)
{
    if (!thread->context)
        return;
    for (enum shadow_named binding = 0; binding < SHADOW_NAMED_COUNT; binding++)
        record_binding(thread, binding);
    thread->context->shadow.unrecorded_names = 0;
    struct shadow_groups *groups = &thread->context->shadow.groups;
    for (; groups->unrecorded_pops; groups->unrecorded_pops--)
        record_call(thread, GL_ID_glPopDebugGroup, NULL, 0);
    for (; groups->unrecorded_pushes; groups->unrecorded_pushes--)
        record_push(thread, shadow_group_label(groups, groups->depth - groups->unrecorded_pushes));
}

void backlog_record_assembly_bindings(struct tracer_thread *thread)
{
    if (!thread->context || thread->recording || !tracer_keeps_definitions())
        return;
    record_binding(thread, SHADOW_VERTEX_ASSEMBLY);
    record_binding(thread, SHADOW_FRAGMENT_ASSEMBLY);
}

static void on_context_bound(struct tracer_thread *thread)
{
    if (thread->recording)
        backlog_record(thread);
}

const struct tracer_part backlog_part = {.context_bound = on_context_bound};
