#include "attribution/tracker.h"

#include <stdlib.h>

#include "attribution/shaders.h"
#include "schema/constants.h"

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
    enum use use : 8;
    bool is_plain; /* decided, and none of the others */
    bool is_followed;
    bool names_program; /* as glGetProgramiv does, in its first parameter */
    bool moves_bytes;
    bool maps_buffer;
    uint16_t flags; /* enum function_flag, of those that a scope tells */
};

/* The data of a context. */
struct context {
    struct pass_stack passes;
    bool in_primitive;
    /* What a draw and glUniform use, as worked out at that generation; else PROGRAM_NONE. */
    uint32_t draw_program, uniform_program;
    uint64_t generation;
};

struct tracker {
    struct trace_reader *reader;
    struct passes *passes;
    struct sites *sites;
    struct shaders shaders;
    struct scope scope;
    const struct trace_call *call;
    /* Of the thread of the latest record. */
    uint32_t thread;
    struct state_object *context;
    uint64_t generation; /* rises when the program in use may have changed */
    uint64_t last_call;
    size_t notes_seen;
    bool spans_are_frames;
    bool was_paused;
    bool ignores_state;
    bool has_popped;
    struct role roles[UINT16_MAX + 1]; /* by signature */
};

static struct context *data_of(struct state_object *context)
{
    return context->data;
}

static bool wants(const struct effect *effect, uint32_t target)
{
    const uint64_t kinds = 1ULL << OBJECT_FRAMEBUFFER | 1ULL << OBJECT_PROGRAM |
                           1ULL << OBJECT_PIPELINE | 1ULL << OBJECT_ASSEMBLY_PROGRAM;
    switch (effect->verb) {
    case EFFECT_SETS:
        /* Whether assembly programs are enabled, and the list base. */
        if (target)
            return target == GL_VERTEX_PROGRAM_ARB || target == GL_FRAGMENT_PROGRAM_ARB ||
                   target == GL_FRAGMENT_PROGRAM_NV;
        return effect->operands[OPERAND_INDEX].source == SOURCE_UNIT_OF_TARGET
                   ? !effect->subject
                   : effect->operands[OPERAND_TARGET].value == GL_LIST_BASE;
    case EFFECT_BINDS:
    case EFFECT_ATTACHES:
        return object_kind_in(effect->object, kinds) || effect->subject == OBJECT_PROGRAM;
    case EFFECT_DELETES:
        /* A deleted program may be in use unseen, since a pause does not keep glUseProgram. */
        return effect->subject != OBJECT_PROGRAM &&
               object_kind_in(effect->subject, kinds | 1ULL << OBJECT_LIST);
    case EFFECT_CREATES:
    case EFFECT_SOURCES:
    case EFFECT_COMPILES:
    case EFFECT_LINKS:
        return object_kind_in(effect->subject, kinds);
    case EFFECT_LABELS:
        return effect->subject == OBJECT_BY_ENUM;
    default:
        return effect->verb == EFFECT_MARKS || effect->scope == SCOPE_DEBUG_GROUP ||
               effect->scope == SCOPE_ATTRIBUTES;
    }
}

static struct state_object *framebuffer_of(struct tracker *tracker, struct state_object *context)
{
    return state_bound(tracker->shaders.state, context, OBJECT_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER,
                       STATE_NO_INDEX);
}

static void on_event(void *user, const struct state_event *event)
{
    struct tracker *tracker = user;
    const struct effect *effect = event->effect;
    struct context *context = data_of(event->context);
    tracker->context = event->context;
    if (effect->verb == EFFECT_CALLS)
        return;
    tracker->was_paused |= tracker->call->flags & TRACE_RECORD_EVENT &&
                           (effect->subject == OBJECT_CONTEXT || effect->verb == EFFECT_LABELS);
    if (effect->scope == SCOPE_DEBUG_GROUP && effect->verb == EFFECT_PUSHES) {
        passes_push(tracker->passes, &context->passes, event->data);
    } else if (effect->scope == SCOPE_DEBUG_GROUP) {
        passes_pop(tracker->passes, &context->passes);
        tracker->has_popped = true;
    } else if (effect->verb == EFFECT_MARKS) {
        if (effect->operands[OPERAND_VALUE].source &&
            event->operands[OPERAND_VALUE] != GL_DEBUG_TYPE_MARKER)
            return;
        tracker->scope.mark = event->data.bytes;
        tracker->scope.mark_size =
            event->data.size ? strnlen(event->data.bytes, event->data.size) : 0;
    } else if (effect->subject == OBJECT_CONTEXT && effect->verb == EFFECT_DELETES) {
        passes_end_context(tracker->passes, &data_of(event->subject)->passes);
    } else if (effect->subject == OBJECT_FRAMEBUFFER || effect->object == OBJECT_FRAMEBUFFER) {
        const struct state_object *framebuffer = framebuffer_of(tracker, event->context);
        passes_bind(&context->passes, framebuffer ? (uint32_t)framebuffer->name : 0);
    } else {
        uint32_t program = shaders_follow(&tracker->shaders, event, tracker->call);
        tracker->scope.program = program ? program : tracker->scope.program;
        tracker->generation++;
    }
}

struct tracker *tracker_create(struct trace_reader *reader)
{
    struct tracker *tracker = calloc(1, sizeof *tracker);
    if (!tracker)
        return NULL;
    struct state_client client = {
        wants, on_event, NULL, tracker, sizeof(struct context), sizeof(struct shader_numbers)};
    tracker->reader = reader;
    tracker->passes = passes_create();
    tracker->sites = sites_create(reader);
    tracker->shaders = (struct shaders){state_create(&client), programs_create()};
    if (tracker->shaders.state && tracker->shaders.programs && tracker->passes && tracker->sites)
        return tracker;
    tracker_destroy(tracker);
    return NULL;
}

void tracker_destroy(struct tracker *tracker)
{
    if (!tracker)
        return;
    state_destroy(tracker->shaders.state);
    programs_destroy(tracker->shaders.programs);
    passes_destroy(tracker->passes);
    sites_destroy(tracker->sites);
    free(tracker);
}

struct trace_reader *tracker_reader(struct tracker *tracker)
{
    return tracker->reader;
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
        for (struct state_object *object = state_oldest(tracker->shaders.state); object;
             object = object->next)
            if (object->kind == OBJECT_CONTEXT && !object->is_deleted)
                passes_end_context(tracker->passes, &data_of(object)->passes);
    return passes_warning(tracker->passes);
}

static enum use use_of(const struct trace_signature *signature,
                       const struct function_effects *function)
{
    const struct effect *begins = effects_find(function, EFFECT_BEGINS);
    const struct effect *sets = effects_find(function, EFFECT_SETS);
    if (begins && begins->scope == SCOPE_PRIMITIVE)
        return USE_BEGIN;
    if (sets && sets->operands[OPERAND_SUBJECT_TARGET].value == GL_ACTIVE_PROGRAM)
        return USE_UNIFORM;
    if (event_of(signature) == EVENT_CLIENT_ARRAY || event_of(signature) == EVENT_CLIENT_INDICES)
        return USE_DRAW_DATA;
    if (function->flags & FUNCTION_BEGINS_PASS)
        return USE_FRAMEBUFFER;
    return signature->call_class == TRACE_CLASS_DRAW      ? USE_DRAW
           : signature->call_class == TRACE_CLASS_COMPUTE ? USE_DISPATCH
           : signature->call_class == TRACE_CLASS_SWAP    ? USE_SWAP
                                                          : USE_NONE;
}

__attribute__((cold)) static struct role role_of(struct tracker *tracker,
                                                 const struct trace_signature *signature)
{
    const struct function_effects *function = effects_of(signature);
    struct role role = {.use = USE_NONE,
                        .moves_bytes = signature->call_class == TRACE_CLASS_UPLOAD ||
                                       signature->call_class == TRACE_CLASS_READBACK,
                        .maps_buffer = effects_find(function, EFFECT_MAPS),
                        .flags = function->flags & FUNCTION_AWAITS_COMPILER};
    if (!tracker->ignores_state) {
        role.use = use_of(signature, function);
        role.is_followed = state_needs(tracker->shaders.state, signature);
        role.names_program = signature->param_count && function->kinds[0] == OBJECT_PROGRAM &&
                             !effects_find(function, EFFECT_BINDS);
        role.flags |= function->flags & FUNCTION_RETURNS_ERROR;
    }
    role.is_plain = role.use == USE_NONE && !role.is_followed && !role.names_program &&
                    !role.moves_bytes && !role.flags;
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

/* Works out again what is in use, if that may have changed. */
static struct context *refresh(struct tracker *tracker, enum use use)
{
    struct context *context = data_of(tracker->context);
    if (context->generation != tracker->generation)
        context->draw_program = context->uniform_program = PROGRAM_NONE;
    context->generation = tracker->generation;
    if (use == USE_UNIFORM && !context->uniform_program)
        context->uniform_program = shaders_for_uniform(&tracker->shaders, tracker->context);
    else if (use != USE_UNIFORM && !context->draw_program)
        context->draw_program = shaders_for_draw(&tracker->shaders, tracker->context);
    return context;
}

uint32_t tracker_program_in_use(struct tracker *tracker)
{
    return refresh(tracker, USE_DRAW)->draw_program;
}

static void do_work(struct tracker *tracker, struct context *context, enum use use)
{
    if (context->passes.current == PASS_NONE)
        passes_begin_work(tracker->passes, &context->passes,
                          framebuffer_of(tracker, tracker->context));
    if (use == USE_FRAMEBUFFER)
        return;
    struct scope *scope = &tracker->scope;
    scope->program = use == USE_DISPATCH ? shaders_for_dispatch(&tracker->shaders, tracker->context)
                                         : refresh(tracker, use)->draw_program;
    context->in_primitive = use == USE_BEGIN;
    if (use == USE_DRAW || use == USE_DISPATCH) {
        struct program *program = programs_at(tracker->shaders.programs, scope->program);
        scope->first_use = !program->used;
        program->used = true;
    }
}

static void read_values(struct tracker *tracker, const struct role *role,
                        const struct trace_call *call)
{
    struct state *state = tracker->shaders.state;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if (!trace_reader_values(tracker->reader,
                             role->is_followed ? TRACE_LOAD_ALL : TRACE_LOAD_NOTHING, values))
        return;
    if (role->flags & FUNCTION_RETURNS_ERROR) {
        tracker->scope.checks_errors = true;
        tracker->scope.gl_error = (uint32_t)state_number(&values[call->signature->param_count]);
    }
    if (role->names_program)
        tracker->scope.program = shaders_number(
            state_named(state, tracker->context, OBJECT_PROGRAM, (uint32_t)state_number(values)));
    if (role->is_followed) {
        tracker->call = call;
        state_follow(state, call->thread, call->signature, values);
    }
}

__attribute__((noinline)) static void play(struct tracker *tracker, const struct trace_call *call,
                                           struct role *role)
{
    struct scope *scope = &tracker->scope;
    if (role->use == USE_UNDECIDED)
        *role = role_of(tracker, call->signature);
    if (role->moves_bytes) {
        scope->bytes = trace_reader_bytes_moved(tracker->reader);
        scope->maps_buffer = role->maps_buffer;
    }
    scope->awaits_compiler = role->flags & FUNCTION_AWAITS_COMPILER;
    tracker->has_popped = false;
    if (role->is_followed || role->names_program || role->flags & FUNCTION_RETURNS_ERROR)
        read_values(tracker, role, call);

    struct context *context = data_of(tracker->context);
    if (role->use == USE_UNIFORM)
        scope->program = refresh(tracker, role->use)->uniform_program;
    else if (role->use == USE_SWAP || call->flags & TRACE_RECORD_SWAP)
        passes_end_frame(tracker->passes, &context->passes);
    else if (role->use != USE_NONE && !tracker->context->only_compiles)
        do_work(tracker, context, role->use);
    if (!tracker->has_popped)
        scope->pass = context->passes.current;
}

const struct scope *tracker_follow(struct tracker *tracker, const struct trace_call *call)
{
    if (call->thread != tracker->thread || !tracker->context)
        tracker->context = state_context(tracker->shaders.state, tracker->thread = call->thread);
    struct role *role = &tracker->roles[call->signature->id];
    struct context *context = data_of(tracker->context);
    struct scope *scope = &tracker->scope;
    tracker->last_call = call->no;
    *scope = (struct scope){.pass = context->passes.current,
                            .program = context->in_primitive ? context->draw_program : PROGRAM_NONE,
                            .span_ns = TRACE_UNMEASURED};
    if (call->gpu && call->gpu->kind == TRACE_GPU_SPAN)
        charge_span(tracker, call, scope->pass);
    /* A program that does not swap ends its frames with other calls. */
    if (!role->is_plain || call->flags & TRACE_RECORD_SWAP) {
        play(tracker, call, role);
        context = data_of(tracker->context);
    }
    if (context->passes.entered && !(call->flags & TRACE_RECORD_EVENT)) {
        scope->enters_pass = scope->pass != PASS_NONE;
        context->passes.entered = false;
    }
    return scope;
}
