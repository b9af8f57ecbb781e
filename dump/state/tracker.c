#include "state/tracker.h"

#include <stdlib.h>

#include "state/gl_enums.h"
#include "state/shader_rules.h"

/* What a call does to contexts and passes. */
enum action {
    ACTION_NONE,
    ACTION_CREATE_CONTEXT,
    ACTION_DESTROY_CONTEXT,
    ACTION_MAKE_CURRENT,
    ACTION_PUSH_GROUP,
    ACTION_POP_GROUP,
    ACTION_BIND_FRAMEBUFFER,
    ACTION_DELETE_FRAMEBUFFERS,
    ACTION_LABEL,
    ACTION_MARK,
    ACTION_DEBUG_MESSAGE,
    ACTION_AWAIT_COMPILER,
    ACTION_GET_ERROR
};

/* How a call uses the current pass and program. */
enum use {
    USE_UNDECIDED,
    USE_NONE,
    USE_UNIFORM,
    USE_FRAMEBUFFER,
    USE_DRAW_DATA,
    USE_BEGIN,
    USE_DRAW,
    USE_DISPATCH,
    USE_SWAP
};

struct role {
    enum use use;
    enum action action;
    unsigned index; /* of the argument that the action needs */
    enum trace_load load;
    bool moves_bytes;
    bool is_plain; /* decided, and none of the above */
    const struct shader_rule *shader_rule;
};

struct tracker {
    struct trace_reader *reader;
    struct role *roles; /* by signature */
    struct passes *passes;
    struct sites *sites;
    struct shader_objects shaders;
    struct scope scope;
    struct arguments arguments;
    uint64_t last_call;
    size_t notes_seen;
    bool spans_are_frames;
    bool was_paused;
    bool ignores_state;
    struct contexts contexts;
};

static const struct {
    const char *canonical;
    enum action action;
    unsigned index;
} actions[] = {
    {"glXCreateContext", ACTION_CREATE_CONTEXT, 2},
    {"glXCreateNewContext", ACTION_CREATE_CONTEXT, 3},
    {"glXCreateContextAttribsARB", ACTION_CREATE_CONTEXT, 2},
    {"glXCreateContextWithConfigSGIX", ACTION_CREATE_CONTEXT, 3},
    {"eglCreateContext", ACTION_CREATE_CONTEXT, 2},
    {"glXDestroyContext", ACTION_DESTROY_CONTEXT, 1},
    {"eglDestroyContext", ACTION_DESTROY_CONTEXT, 1},
    {"glXMakeCurrent", ACTION_MAKE_CURRENT, 2},
    {"glXMakeContextCurrent", ACTION_MAKE_CURRENT, 3},
    {"glXMakeCurrentReadSGI", ACTION_MAKE_CURRENT, 3},
    {"eglMakeCurrent", ACTION_MAKE_CURRENT, 3},
    {"glPushDebugGroup", ACTION_PUSH_GROUP, 3},
    {"glPushGroupMarkerEXT", ACTION_PUSH_GROUP, 1},
    {"glPopDebugGroup", ACTION_POP_GROUP, 0},
    {"glPopGroupMarkerEXT", ACTION_POP_GROUP, 0},
    {"glBindFramebuffer", ACTION_BIND_FRAMEBUFFER, 1},
    {"glBindFramebufferEXT", ACTION_BIND_FRAMEBUFFER, 1},
    {"glBindFramebufferOES", ACTION_BIND_FRAMEBUFFER, 1},
    {"glDeleteFramebuffers", ACTION_DELETE_FRAMEBUFFERS, 1},
    {"glDeleteFramebuffersOES", ACTION_DELETE_FRAMEBUFFERS, 1},
    {"glObjectLabel", ACTION_LABEL, 3},
    {"glLabelObjectEXT", ACTION_LABEL, 3},
    {"glStringMarkerGREMEDY", ACTION_MARK, 1},
    {"glInsertEventMarkerEXT", ACTION_MARK, 1},
    {"glDebugMessageInsert", ACTION_DEBUG_MESSAGE, 5},
    {"glGetShaderiv", ACTION_AWAIT_COMPILER, 0},
    {"glGetProgramiv", ACTION_AWAIT_COMPILER, 0},
    {"glGetShaderInfoLog", ACTION_AWAIT_COMPILER, 0},
    {"glGetProgramInfoLog", ACTION_AWAIT_COMPILER, 0},
    {"glGetObjectParameterivARB", ACTION_AWAIT_COMPILER, 0},
    {"glGetInfoLogARB", ACTION_AWAIT_COMPILER, 0},
    {"glGetError", ACTION_GET_ERROR, 0},
};

struct tracker *tracker_create(struct trace_reader *reader)
{
    struct tracker *tracker = calloc(1, sizeof *tracker);
    if (!tracker)
        return NULL;
    size_t count;
    trace_schema_signatures(trace_reader_schema(reader), &count);
    tracker->reader = reader;
    tracker->roles = calloc(count + 1, sizeof *tracker->roles);
    tracker->passes = passes_create();
    tracker->sites = sites_create(reader);
    contexts_init(&tracker->contexts);
    if (shader_objects_init(&tracker->shaders) && tracker->roles && tracker->passes &&
        tracker->sites)
        return tracker;
    tracker_destroy(tracker);
    return NULL;
}

void tracker_destroy(struct tracker *tracker)
{
    if (!tracker)
        return;
    contexts_free(&tracker->contexts);
    shader_objects_free(&tracker->shaders);
    passes_destroy(tracker->passes);
    sites_destroy(tracker->sites);
    free(tracker->roles);
    free(tracker);
}

struct passes *tracker_passes(struct tracker *tracker)
{
    return tracker->passes;
}

struct programs *tracker_programs(struct tracker *tracker)
{
    return tracker->shaders.programs;
}

struct sites *tracker_sites(struct tracker *tracker)
{
    return tracker->sites;
}

void tracker_ignore_state(struct tracker *tracker)
{
    tracker->ignores_state = true;
}

bool tracker_move(struct tracker *tracker, struct trace_reader *reader)
{
    sites_destroy(tracker->sites);
    tracker->reader = reader;
    tracker->sites = sites_create(reader);
    return tracker->sites != NULL;
}

const char *tracker_finish(struct tracker *tracker)
{
    /* Groups are rightly open where a program crashed, or recording or reading stopped short. */
    const struct trace_summary *summary = trace_reader_summary(tracker->reader);
    if (summary->ending == TRACE_ENDING_CLEAN && tracker->last_call + 1 >= summary->call_end &&
        !summary->incomplete_calls && !tracker->was_paused)
        contexts_end(&tracker->contexts, tracker->passes);
    return passes_warning(tracker->passes);
}

static bool starts_with(const char *text, const char *prefix)
{
    return !strncmp(text, prefix, strlen(prefix));
}

static enum use use_of(const struct trace_signature *signature)
{
    const char *name = signature->canonical;
    if (!strcmp(name, "glBegin"))
        return USE_BEGIN;
    if (starts_with(name, "@client_"))
        return USE_DRAW_DATA;
    if (starts_with(name, "glUniform") && strcmp(name, "glUniformBlockBinding"))
        return USE_UNIFORM;
    /* The other clears and blits name their own target. */
    if (!strcmp(name, "glClear") || starts_with(name, "glBlitFramebuffer") ||
        (starts_with(name, "glClearBuffer") && !strstr(name, "Data")))
        return USE_FRAMEBUFFER;
    switch (signature->call_class) {
    case TRACE_CLASS_DRAW:
        return USE_DRAW;
    case TRACE_CLASS_COMPUTE:
        return USE_DISPATCH;

    case TRACE_CLASS_SWAP:
        return USE_SWAP;
    default:
        return USE_NONE;
    }
}

__attribute__((cold)) static struct role role_of(const struct trace_signature *signature,
                                                 bool ignores_state)
{
    struct role role = {.use = use_of(signature),
                        .shader_rule = shader_rules_find(signature),
                        .moves_bytes = signature->call_class == TRACE_CLASS_UPLOAD ||
                                       signature->call_class == TRACE_CLASS_READBACK};
    role.load = role.shader_rule ? role.shader_rule->load : TRACE_LOAD_ALL;
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (!strcmp(signature->canonical, actions[i].canonical)) {
            role.action = actions[i].action;
            role.index = actions[i].index;
        }
    }
    if (ignores_state) {
        role.use = USE_NONE;
        role.shader_rule = NULL;
        role.action = role.action == ACTION_AWAIT_COMPILER ? role.action : ACTION_NONE;
    }
    role.is_plain = role.use == USE_NONE && !role.action && !role.shader_rule && !role.moves_bytes;
    return role;
}

__attribute__((noinline)) static void charge_span(struct tracker *tracker,
                                                  const struct trace_call *call, uint32_t pass)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(tracker->reader, &count);
    for (; tracker->notes_seen < count && notes[tracker->notes_seen].call <= call->no;
         tracker->notes_seen++) {
        const struct trace_note *note = &notes[tracker->notes_seen];
        if (!strcmp(note->key, TRACE_NOTE_GPU_MODE) ||
            !strcmp(note->key, TRACE_NOTE_GPU_MODE_CHOSEN))
            tracker->spans_are_frames = !strcmp(note->value, "frame");
    }
    tracker->scope.span_ns = call->gpu->duration_ns;
    tracker->scope.span_pass = tracker->spans_are_frames ? PASS_NONE : pass;
}

static void delete_framebuffers(struct tracker *tracker, struct context *context, unsigned index)
{
    size_t count;
    const uint32_t *names = arguments_names(&tracker->arguments, index, &count);
    for (size_t i = 0; i < count; i++) {
        passes_label_framebuffer(tracker->passes, context->number, names[i], (struct text){0});
        if (names[i] == context->passes.framebuffer)
            passes_bind(&context->passes, 0);
    }
}

static void set_mark(struct scope *scope, struct text text)
{
    scope->mark = text.bytes;
    scope->mark_size = text.bytes ? strnlen(text.bytes, text.size) : 0;
}

static void act(struct tracker *tracker, const struct role *role, struct context *context)
{
    const struct arguments *arguments = &tracker->arguments;
    uint64_t first = arguments_number(arguments, 0);
    uint64_t number = arguments_number(arguments, role->index);
    struct text text = arguments_text(arguments, role->index);
    switch (role->action) {
    case ACTION_NONE:
        break;
    case ACTION_CREATE_CONTEXT:
        if (arguments_result(arguments))
            contexts_add(&tracker->contexts, arguments_result(arguments), number);
        break;
    case ACTION_DESTROY_CONTEXT:
        contexts_remove(&tracker->contexts, number, tracker->passes);
        break;
    case ACTION_MAKE_CURRENT:
        if (arguments_succeeded(arguments))
            contexts_make_current(&tracker->contexts, arguments->call->thread, number);
        break;
    case ACTION_PUSH_GROUP:
        passes_push(tracker->passes, &context->passes, text);
        break;
    case ACTION_POP_GROUP:
        passes_pop(tracker->passes, &context->passes);
        break;
    case ACTION_BIND_FRAMEBUFFER:
        if (first == GL_FRAMEBUFFER || first == GL_DRAW_FRAMEBUFFER)
            passes_bind(&context->passes, (uint32_t)number);
        break;
    case ACTION_DELETE_FRAMEBUFFERS:
        delete_framebuffers(tracker, context, role->index);
        break;
    case ACTION_LABEL:
        if (first == GL_FRAMEBUFFER)
            passes_label_framebuffer(tracker->passes, context->number,
                                     (uint32_t)arguments_number(arguments, 1), text);
        break;
    case ACTION_DEBUG_MESSAGE:
        if (arguments_number(arguments, 1) == GL_DEBUG_TYPE_MARKER)
            set_mark(&tracker->scope, text);
        break;
    case ACTION_MARK:
        set_mark(&tracker->scope, text);
        break;
    case ACTION_AWAIT_COMPILER:
        tracker->scope.awaits_compiler = true;
        break;
    case ACTION_GET_ERROR:
        tracker->scope.checks_errors = true;
        tracker->scope.gl_error = (uint32_t)arguments_result(arguments);
        break;
    }
}

static void do_work(struct tracker *tracker, struct context *context, enum use use)
{
    if (context->only_compiling)
        return;
    if (context->passes.current == PASS_NONE)
        passes_begin_work(tracker->passes, &context->passes, context->number);
    if (use == USE_FRAMEBUFFER)
        return;
    struct scope *scope = &tracker->scope;
    scope->program = use == USE_DISPATCH ? shader_objects_for_dispatch(&tracker->shaders, context)
                                         : shader_objects_for_draw(&tracker->shaders, context);
    context->in_primitive = use == USE_BEGIN;
    if (use == USE_DRAW || use == USE_DISPATCH) {
        struct program *program = programs_at(tracker->shaders.programs, scope->program);
        scope->first_use = !program->used;
        program->used = true;
    }
}

/* Returns the thread's context, which may now be another. */
__attribute__((noinline)) static struct context *play(struct tracker *tracker,
                                                      const struct trace_call *call,
                                                      struct role *role, struct context *context)
{
    struct scope *scope = &tracker->scope;
    if (role->use == USE_UNDECIDED)
        *role = role_of(call->signature, tracker->ignores_state);
    if (role->moves_bytes)
        scope->bytes = trace_reader_bytes_moved(tracker->reader);

    if ((role->action || role->shader_rule) &&
        arguments_load(&tracker->arguments, tracker->reader, call, role->load)) {
        if (role->shader_rule)
            scope->program = role->shader_rule->apply(
                &(struct shader_call){&tracker->shaders, context, &tracker->arguments});
        if (role->action) {
            tracker->was_paused |= (call->flags & TRACE_RECORD_EVENT) != 0;
            act(tracker, role, context);
            context = contexts_current(&tracker->contexts, call->thread);
        }
    }

    if (role->use == USE_UNIFORM)
        scope->program = shader_objects_for_uniform(&tracker->shaders, context);
    else if (role->use == USE_SWAP)
        passes_end_frame(tracker->passes, &context->passes);
    else if (role->use != USE_NONE)
        do_work(tracker, context, role->use);

    if (role->action != ACTION_POP_GROUP)
        scope->pass = context->passes.current;
    return context;
}

const struct scope *tracker_follow(struct tracker *tracker, const struct trace_call *call)
{
    struct role *role = &tracker->roles[call->signature->id];
    struct context *context = contexts_current(&tracker->contexts, call->thread);
    struct scope *scope = &tracker->scope;
    tracker->last_call = call->no;
    *scope = (struct scope){.pass = context->passes.current,
                            .program = context->in_primitive ? context->draw_program : PROGRAM_NONE,
                            .span_ns = TRACE_UNMEASURED};
    if (call->gpu && call->gpu->kind == TRACE_GPU_SPAN)
        charge_span(tracker, call, scope->pass);
    if (!role->is_plain)
        context = play(tracker, call, role, context);
    if (context->passes.entered && !(call->flags & TRACE_RECORD_EVENT)) {
        scope->enters_pass = scope->pass != PASS_NONE;
        context->passes.entered = false;
    }
    return scope;
}
