/*
 * Of a result, only an occlusion query's that has ended can be made again. Any other is mended if
 * it comes to matter: when it decides a condition, or goes into a buffer.
 */
#include "gl/bindings.h"
#include "snapshot/parts.h"

static bool exists(const struct gl_ledger *ledger, const struct gl_object *object)
{
    return object->kind == GL_KIND_QUERY && object->target &&
           gl_inspector_has(ledger->inspector, 15, 30, "") &&
           GL_REAL(glIsQuery)((GLuint)object->name);
}

/* The stream on which the query is active, or -1. */
static int active_index(const struct gl_ledger *ledger, const struct gl_object *object)
{
    if (!exists(ledger, object))
        return -1;
    GLenum target = object->target;
    bool has_streams =
        gl_inspector_has(ledger->inspector, 40, NEVER, "GL_ARB_transform_feedback3") &&
        (target == GL_PRIMITIVES_GENERATED || target == GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN ||
         target == GL_TRANSFORM_FEEDBACK_STREAM_OVERFLOW);
    GLint streams = has_streams ? gl_state_integer(GL_MAX_VERTEX_STREAMS) : target != GL_TIMESTAMP;
    for (GLint index = 0; index < streams; index++) {
        GLint current = 0;
        if (index)
            GL_REAL(glGetQueryIndexediv)(target, (GLuint)index, GL_CURRENT_QUERY, &current);
        else
            GL_REAL(glGetQueryiv)(target, GL_CURRENT_QUERY, &current);
        if ((GLuint)current == object->name)
            return index;
    }
    return -1;
}

GLuint snapshot_query_result(const struct gl_ledger *ledger, GLuint name)
{
    GLuint buffer = gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_QUERY), result = 0;
    if (buffer)
        GL_REAL(glBindBuffer)(GL_QUERY_BUFFER, 0);
    GL_REAL(glGetQueryObjectuiv)(name, GL_QUERY_RESULT, &result);
    if (buffer)
        GL_REAL(glBindBuffer)(GL_QUERY_BUFFER, buffer);
    return result;
}

static bool is_occlusion(GLenum target)
{
    return target == GL_SAMPLES_PASSED || target == GL_ANY_SAMPLES_PASSED ||
           target == GL_ANY_SAMPLES_PASSED_CONSERVATIVE;
}

static bool can_decide(GLenum target)
{
    return is_occlusion(target) || target == GL_TRANSFORM_FEEDBACK_OVERFLOW ||
           target == GL_TRANSFORM_FEEDBACK_STREAM_OVERFLOW;
}

bool snapshot_is_query_target(GLenum target)
{
    return can_decide(target) || target == GL_TIME_ELAPSED || target == GL_TIMESTAMP ||
           target == GL_PRIMITIVES_GENERATED ||
           target == GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN ||
           target == GL_GEOMETRY_SHADER_INVOCATIONS ||
           (target >= GL_VERTICES_SUBMITTED && target <= GL_CLIPPING_OUTPUT_PRIMITIVES);
}

static bool can_draw_samples(const struct gl_ledger *ledger)
{
    return gl_inspector_has(ledger->inspector, 31, 30, "");
}

/* It stands in for a query that passed, in a part that the trace lacks. */
static void write_passed_query(struct gl_ledger *ledger)
{
    emit_stand_in(ledger, GL_KIND_QUERY, SCRATCH_PASSED_QUERY, false);
    snapshot_draw_samples(ledger, ledger->is_es ? GL_ANY_SAMPLES_PASSED : GL_SAMPLES_PASSED,
                          SCRATCH_PASSED_QUERY, 1);
    ledger->has_passed_query = true;
}

void snapshot_query(struct gl_ledger *ledger, struct gl_object *object)
{
    GLenum target = object->target;
    GLuint name = (GLuint)object->name;
    if (!exists(ledger, object))
        return;
    object->result_lost =
        !is_occlusion(target) || !can_draw_samples(ledger) || active_index(ledger, object) >= 0;
    gl_object_watch_binding(ledger, object);
    GLuint samples = object->result_lost ? 0 : snapshot_query_result(ledger, name);
    if (target == GL_TIMESTAMP) {
        EMIT(ledger, glQueryCounter, name, target);
    } else if (samples) {
        snapshot_draw_samples(ledger, target, name, samples);
    } else {
        EMIT(ledger, glBeginQuery, target, name);
        EMIT(ledger, glEndQuery, target);
    }
    emit_label(ledger, object);
    if (object->result_lost && can_decide(target) && can_draw_samples(ledger) &&
        !ledger->has_passed_query)
        write_passed_query(ledger);
}

static bool has_lost_result(struct gl_ledger *ledger, GLuint name)
{
    const struct gl_object *object = gl_object_find(ledger, GL_KIND_QUERY, name);
    return object && object->result_lost;
}

/* The query that decides in the trace as the program's condition does here. */
static GLuint deciding_query(struct gl_ledger *ledger)
{
    const struct gl_object *object = gl_object_find(ledger, GL_KIND_QUERY, ledger->condition);
    if (!object || !object->result_lost || !can_decide(object->target) || !exists(ledger, object) ||
        active_index(ledger, object) >= 0 || !snapshot_query_result(ledger, ledger->condition))
        return ledger->condition;
    if (!ledger->has_passed_query)
        emit_loss(ledger, GL_LOSS_SAMPLE_COUNT);
    return ledger->has_passed_query ? SCRATCH_PASSED_QUERY : ledger->condition;
}

void snapshot_running_queries(struct gl_ledger *ledger, bool begin)
{
    for (uint32_t i = 0; i < ledger->own.objects.count; i++) {
        const struct gl_object *object = map_item(&ledger->own.objects, i);
        int index = active_index(ledger, object);
        if (index > 0)
            emit_call(ledger, begin ? GL_ID_glBeginQueryIndexed : GL_ID_glEndQueryIndexed,
                      (double[]){object->target, index, (double)object->name}, NULL, 0);
        else if (!index)
            emit_call(ledger, begin ? GL_ID_glBeginQuery : GL_ID_glEndQuery,
                      (double[]){object->target, (double)object->name}, NULL, 0);
    }
    if (ledger->condition && begin)
        EMIT(ledger, glBeginConditionalRender, deciding_query(ledger), ledger->condition_mode);
    else if (ledger->condition)
        EMIT(ledger, glEndConditionalRender, 0);
}

bool snapshot_would_count_vertices(struct gl_ledger *ledger)
{
    for (uint32_t i = 0; i < ledger->own.objects.count; i++) {
        const struct gl_object *object = map_item(&ledger->own.objects, i);
        if (!is_occlusion(object->target) && object->target != GL_TIME_ELAPSED &&
            active_index(ledger, object) >= 0)
            return true;
    }
    return false;
}

void gl_ledger_on_condition(struct gl_ledger *ledger, GLuint query, GLenum mode)
{
    /* Otherwise GL has refused the call. */
    if (query && (ledger->condition || !can_decide(gl_ledger_target(ledger, GL_KIND_QUERY, query))))
        return;
    ledger->condition = query;
    ledger->condition_mode = mode;
    if (!has_lost_result(ledger, query) || !emit_mending_begin(ledger))
        return;
    GLuint deciding = deciding_query(ledger);
    if (deciding != query) {
        emit_section(ledger, NULL, false);
        EMIT(ledger, glEndConditionalRender, 0);
        EMIT(ledger, glBeginConditionalRender, deciding, mode);
    }
    emit_mending_end(ledger);
}

void gl_ledger_on_query_result(struct gl_ledger *ledger, GLuint query, GLuint buffer)
{
    if (!has_lost_result(ledger, query) || !emit_mending_begin(ledger))
        return;
    snapshot_mend_buffer(ledger, buffer != GL_LEDGER_BOUND
                                     ? buffer
                                     : gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_QUERY));
    emit_mending_end(ledger);
}
