#include "attribution/shaders.h"

#include "schema/constants.h"

#define MAX_ATTACHED 256U
/* By their bits in glUseProgramStages, it follows the five stages of a draw. */
#define COMPUTE_STAGE 5U

uint32_t shaders_number(const struct state_object *object)
{
    return object ? ((const struct shader_numbers *)object->data)->program : PROGRAM_NONE;
}

/* An object that has no number yet becomes a program of that kind. */
static struct shader_numbers *numbers_of(struct shaders *shaders, struct state_object *object,
                                         enum program_kind kind)
{
    struct shader_numbers *numbers = object->data;
    if (numbers->program == PROGRAM_NONE)
        numbers->program = programs_add(shaders->programs, kind, (uint32_t)object->name);
    return numbers;
}

static uint32_t number_of(struct shaders *shaders, struct state_object *program)
{
    return program ? numbers_of(shaders, program, PROGRAM_UNKNOWN)->program : PROGRAM_NONE;
}

static uint32_t with_stage(struct shaders *shaders, uint32_t shader, uint32_t stage)
{
    programs_at(shaders->programs, shader)->stage = stage;
    return shader;
}

static uint32_t set_source(struct shaders *shaders, const struct state_event *event,
                           const struct trace_call *call)
{
    struct shader_numbers *shader = numbers_of(shaders, event->subject, PROGRAM_SHADER);
    if (programs_at(shaders->programs, shader->program)->kind != PROGRAM_SHADER)
        return shader->program;
    shader->program = programs_set_source(shaders->programs, shader->program,
                                          event->effect->language, event->data, call->no);
    /* While recording is off, the source is kept and the compiling may not be. */
    if (event->effect->language == LANGUAGE_BINARY || call->flags & TRACE_RECORD_EVENT)
        shader->compiled = shader->program;
    return shader->program;
}

static uint32_t link_program(struct shaders *shaders, const struct state_event *event,
                             uint64_t call)
{
    const struct map *slots = &event->subject->slots;
    bool has_source = event->effect->operands[OPERAND_DATA].source;
    struct shader_numbers *program =
        numbers_of(shaders, event->subject, has_source ? PROGRAM_LINKED : PROGRAM_UNKNOWN);
    uint32_t parts[MAX_ATTACHED], count = 0;
    if (has_source && program->compiled == PROGRAM_NONE)
        program->compiled =
            with_stage(shaders, programs_add(shaders->programs, PROGRAM_SHADER, 0),
                       event->place.target ? event->place.target : event->subject->target);
    if (has_source)
        parts[count++] = program->compiled = programs_set_source(
            shaders->programs, program->compiled, event->effect->language, event->data, call);
    for (uint32_t i = 0; !has_source && i < slots->count && count < MAX_ATTACHED; i++) {
        const struct state_object *shader = ((struct state_slot *)map_item(slots, i))->object;
        uint32_t compiled = shader ? ((const struct shader_numbers *)shader->data)->compiled : 0;
        parts[count++] = compiled ? compiled : shaders_number(shader);
    }
    return program->program = programs_link(shaders->programs, program->program, parts, count);
}

uint32_t shaders_follow(struct shaders *shaders, const struct state_event *event,
                        const struct trace_call *call)
{
    struct state_object *subject = event->subject;
    uint32_t target = event->place.target;
    switch (event->effect->verb) {
    case EFFECT_CREATES:
        if (subject->kind != OBJECT_PROGRAM)
            return PROGRAM_NONE;
        /* glCreateShaderProgram has a stage too. */
        if (!target || call->signature->call_class == TRACE_CLASS_COMPILE)
            return numbers_of(shaders, subject, PROGRAM_LINKED)->program;
        return with_stage(shaders, numbers_of(shaders, subject, PROGRAM_SHADER)->program, target);
    case EFFECT_SOURCES:
        return set_source(shaders, event, call);
    case EFFECT_COMPILES: {
        struct shader_numbers *shader = numbers_of(shaders, subject, PROGRAM_SHADER);
        return shader->compiled = shader->program;
    }
    case EFFECT_LINKS:
        return link_program(shaders, event, call->no);
    case EFFECT_ATTACHES:
        if (target == GL_ATTACHED_SHADERS && event->object)
            return numbers_of(shaders, subject, PROGRAM_LINKED)->program;
        return target == GL_PROGRAM_SEPARABLE ? shaders_number(event->object) : PROGRAM_NONE;
    case EFFECT_BINDS:
        return target == GL_CURRENT_PROGRAM ? number_of(shaders, event->object) : PROGRAM_NONE;
    case EFFECT_LABELS:
        if (subject->kind == OBJECT_PIPELINE)
            programs_label(shaders->programs,
                           numbers_of(shaders, subject, PROGRAM_PIPELINE)->program, subject->label);
        if (target != GL_PROGRAM && target != GL_PROGRAM_OBJECT_EXT)
            return PROGRAM_NONE;
        programs_label(shaders->programs, number_of(shaders, subject), subject->label);
        return shaders_number(subject);
    default:
        return PROGRAM_NONE;
    }
}

/* The program in use, or else those stages of the pipeline; PROGRAM_NONE if there is neither. */
static uint32_t in_use(struct shaders *shaders, struct state_object *context, unsigned first_stage,
                       unsigned count)
{
    struct state_object *program = state_attached(context, GL_CURRENT_PROGRAM, STATE_NO_INDEX);
    struct state_object *pipeline =
        program ? NULL : state_attached(context, GL_PROGRAM_PIPELINE_BINDING, STATE_NO_INDEX);
    if (!pipeline)
        return number_of(shaders, program);
    uint32_t stages[COMPUTE_STAGE], own = numbers_of(shaders, pipeline, PROGRAM_PIPELINE)->program;
    for (unsigned i = 0; i < count; i++)
        stages[i] =
            number_of(shaders, state_attached(pipeline, GL_PROGRAM_SEPARABLE, first_stage + i));
    return programs_combine(shaders->programs, own, stages, count);
}

uint32_t shaders_for_draw(struct shaders *shaders, struct state_object *context)
{
    static const uint32_t targets[] = {GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB};
    uint32_t program = in_use(shaders, context, 0, COMPUTE_STAGE), stages[2] = {0};
    if (program != PROGRAM_NONE)
        return program;
    for (unsigned i = 0; i < 2; i++) {
        const struct state_value *enabled = state_setting(context, targets[i], STATE_NO_INDEX, 0);
        if (enabled && enabled->numbers[0])
            stages[i] =
                number_of(shaders, state_bound(shaders->state, context, OBJECT_ASSEMBLY_PROGRAM,
                                               targets[i], STATE_NO_INDEX));
    }
    return programs_combine(shaders->programs, PROGRAM_NONE, stages, 2);
}

uint32_t shaders_for_dispatch(struct shaders *shaders, struct state_object *context)
{
    return in_use(shaders, context, COMPUTE_STAGE, 1);
}

uint32_t shaders_for_uniform(struct shaders *shaders, struct state_object *context)
{
    return number_of(shaders, state_bound(shaders->state, context, OBJECT_PROGRAM,
                                          GL_ACTIVE_PROGRAM, STATE_NO_INDEX));
}
