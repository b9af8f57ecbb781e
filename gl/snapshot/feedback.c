/*
 * Transform feedback objects. GL does not tell how far a feedback in progress has come, so the
 * trace's starts afresh, and its buffers are mended whenever it pauses or ends.
 */
#include "inspect/displaced_program.h"
#include "snapshot/parts.h"

#define TARGET GL_TRANSFORM_FEEDBACK

/* To draw from one that never began is an error, so GL is asked until one has. */
static bool has_ever_begun(struct gl_ledger *ledger, GLuint name)
{
    return map_find(&ledger->feedbacks, name) || !gl_ledger_inspector(ledger) ||
           !ledger->inspector->caps.feedback_objects ||
           gl_state_integer(GL_TRANSFORM_FEEDBACK_ACTIVE);
}

void gl_ledger_on_feedback_begin(struct gl_ledger *ledger, GLenum mode)
{
    GLuint name = ledger->bound[GL_KIND_TRANSFORM_FEEDBACK];
    struct gl_feedback *feedback =
        has_ever_begun(ledger, name) ? map_obtain(&ledger->feedbacks, name) : NULL;
    if (feedback && !feedback->is_active)
        *feedback = (struct gl_feedback){.mode = mode,
                                         .program = ledger->bound[GL_KIND_PROGRAM],
                                         .pipeline = ledger->bound[GL_KIND_PIPELINE],
                                         .is_active = true};
}

static void mend_target(void *ledger, const struct gl_reading *reading)
{
    if (reading->names == GL_BUFFER)
        snapshot_mend_buffer(ledger, (GLuint)reading->values[0]);
}

void gl_ledger_on_feedback_stop(struct gl_ledger *ledger, bool ends)
{
    struct gl_feedback *feedback =
        map_find(&ledger->feedbacks, ledger->bound[GL_KIND_TRANSFORM_FEEDBACK]);
    if (!feedback || !feedback->is_active)
        return;
    feedback->is_active = !ends;
    if (!feedback->count_lost || !emit_mending_begin(ledger))
        return;
    gl_parameters_read(ledger->inspector, GL_SCOPE_FEEDBACK, 0, mend_target, ledger);
    emit_mending_end(ledger);
}

void gl_ledger_on_feedback_draw(struct gl_ledger *ledger, GLuint name, GLuint stream)
{
    const struct gl_feedback *feedback = map_find(&ledger->feedbacks, name);
    if (ledger->recorded && feedback && (feedback->count_lost || (stream && feedback->is_rebuilt)))
        emit_loss(ledger, GL_LOSS_FEEDBACK_COUNT);
}

/* Of a vertex in the first buffer. Mesa's software drivers count bytes, and divide by it. */
static GLint stride_of(const struct gl_ledger *ledger, GLuint program)
{
    GLint buffers = 0, stride = 0;
    if (gl_inspector_has(ledger->inspector, 44, NEVER, "GL_ARB_enhanced_layouts") &&
        ledger->inspector->caps.program_interfaces && GL_REAL(glIsProgram)(program))
        (GL_REAL(glGetProgramInterfaceiv))(program, GL_TRANSFORM_FEEDBACK_BUFFER,
                                           GL_ACTIVE_RESOURCES, &buffers);
    if (buffers)
        (GL_REAL(glGetProgramResourceiv))(program, GL_TRANSFORM_FEEDBACK_BUFFER, 0, 1,
                                          &(GLenum){GL_TRANSFORM_FEEDBACK_BUFFER_STRIDE}, 1, NULL,
                                          &stride);
    return stride > 0 ? stride : (GLint)sizeof(GLfloat);
}

static GLuint draw_and_count(struct gl_ledger *ledger, GLuint name, GLint stride)
{
    GLuint displaced_array = (GLuint)gl_state_integer(GL_VERTEX_ARRAY_BINDING), array, query;
    GLuint displaced_buffer = gl_buffer_to_restore(GL_ARRAY_BUFFER_BINDING), buffer;
    bool discarded = GL_REAL(glIsEnabled)(GL_RASTERIZER_DISCARD);
    GL_REAL(glEnable)(GL_RASTERIZER_DISCARD);
    GL_REAL(glGenVertexArrays)(1, &array);
    GL_REAL(glBindVertexArray)(array);
    GL_REAL(glGenBuffers)(1, &buffer);
    GL_REAL(glBindBuffer)(GL_ARRAY_BUFFER, buffer);
    GL_REAL(glBufferData)(GL_ARRAY_BUFFER, stride, NULL, GL_STATIC_DRAW);
    GL_REAL(glVertexAttribPointer)(0, 1, GL_FLOAT, GL_FALSE, stride, NULL);
    GL_REAL(glVertexAttribDivisor)(0, 1);
    GL_REAL(glEnableVertexAttribArray)(0);
    GL_REAL(glGenQueries)(1, &query);
    GL_REAL(glBeginQuery)(GL_PRIMITIVES_GENERATED, query);
    GL_REAL(glDrawTransformFeedback)(GL_POINTS, name);
    GL_REAL(glEndQuery)(GL_PRIMITIVES_GENERATED);
    GLuint count = snapshot_query_result(ledger, query);
    GL_REAL(glDeleteQueries)(1, &query);
    GL_REAL(glBindVertexArray)(displaced_array);
    GL_REAL(glBindBuffer)(GL_ARRAY_BUFFER, displaced_buffer);
    GL_REAL(glDeleteVertexArrays)(1, &array);
    GL_REAL(glDeleteBuffers)(1, &buffer);
    if (!discarded)
        GL_REAL(glDisable)(GL_RASTERIZER_DISCARD);
    return count;
}

/* Only a draw tells how many vertices a feedback wrote. Returns whether the trace has them. */
static bool write_count(struct gl_ledger *ledger, GLuint name, const struct gl_feedback *feedback)
{
    static const char *const source =
        "#version 330\nlayout(location = 0) in vec4 at; void main() { gl_Position = at; }\n";
    struct gl_displaced_program displaced;
    if (!gl_inspector_has(ledger->inspector, 33, NEVER, "") || ledger->condition ||
        snapshot_would_count_vertices(ledger) ||
        GL_REAL(glCheckFramebufferStatus)(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE ||
        !gl_program_displace(ledger->inspector, &displaced))
        return false;
    GLint stride = stride_of(ledger, feedback->program);
    GLuint program = GL_REAL(glCreateShaderProgramv)(GL_VERTEX_SHADER, 1, &source);
    GL_REAL(glUseProgram)(program);
    GLuint count = draw_and_count(ledger, name, stride);
    gl_program_reinstate(&displaced);
    GL_REAL(glDeleteProgram)(program);
    snapshot_feed_back(ledger, count, stride);
    return true;
}

static void write_paused(struct gl_ledger *ledger, const struct gl_feedback *feedback)
{
    EMIT(ledger, glUseProgram, feedback->program);
    if (feedback->pipeline)
        EMIT(ledger, glBindProgramPipeline, feedback->pipeline);
    EMIT(ledger, glBeginTransformFeedback, feedback->mode);
    EMIT(ledger, glPauseTransformFeedback, 0);
    EMIT(ledger, glUseProgram, 0);
    if (feedback->pipeline)
        EMIT(ledger, glBindProgramPipeline, 0);
}

/* It is bound, here and in the trace. */
static void write_bound(struct gl_ledger *ledger, const struct gl_object *object)
{
    bool has_objects = ledger->inspector->caps.feedback_objects;
    struct gl_feedback *feedback = map_find(&ledger->feedbacks, object->name);
    if (feedback && has_objects)
        feedback->is_active = gl_state_integer(GL_TRANSFORM_FEEDBACK_ACTIVE);
    if (feedback) {
        feedback->is_rebuilt =
            !feedback->is_active && write_count(ledger, (GLuint)object->name, feedback);
        feedback->count_lost = !feedback->is_rebuilt;
    }
    emit_settings(ledger, GL_SCOPE_FEEDBACK, 0, object->defined ? EMIT_ALL : EMIT_CHANGED);
    if (feedback && feedback->is_active && has_objects)
        write_paused(ledger, feedback);
}

void snapshot_feedback(struct gl_ledger *ledger, struct gl_object *object)
{
    GLuint name = (GLuint)object->name;
    if (!name && !ledger->inspector->caps.feedback_objects)
        write_bound(ledger, object);
    if (!ledger->inspector->caps.feedback_objects ||
        (name && !GL_REAL(glIsTransformFeedback)(name)))
        return;
    GLuint bound = (GLuint)gl_state_integer(GL_TRANSFORM_FEEDBACK_BINDING);
    GLuint buffer = gl_buffer_to_restore(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING);
    if (name != bound)
        GL_REAL(glBindTransformFeedback)(TARGET, name);
    if (name)
        EMIT(ledger, glBindTransformFeedback, TARGET, name);
    write_bound(ledger, object);
    emit_label(ledger, object);
    if (name)
        EMIT(ledger, glBindTransformFeedback, TARGET, 0);
    if (name != bound) {
        GL_REAL(glBindTransformFeedback)(TARGET, bound);
        GL_REAL(glBindBuffer)(GL_TRANSFORM_FEEDBACK_BUFFER, buffer);
    }
}

bool snapshot_feedback_pause(struct gl_ledger *ledger)
{
    bool runs = gl_feedback_is_running(ledger->inspector);
    if (runs)
        GL_REAL(glPauseTransformFeedback)();
    return runs;
}

void snapshot_feedback_resume(struct gl_ledger *ledger, bool was_running)
{
    const struct gl_feedback *only = map_find(&ledger->feedbacks, 0);
    if (was_running) {
        GL_REAL(glResumeTransformFeedback)();
        EMIT(ledger, glResumeTransformFeedback, 0);
    } else if (!ledger->inspector->caps.feedback_objects && only && only->is_active) {
        EMIT(ledger, glBeginTransformFeedback, only->mode);
    }
}

void snapshot_feedback_end_all(struct gl_ledger *ledger)
{
    GLuint bound = ledger->bound[GL_KIND_TRANSFORM_FEEDBACK];
    const struct gl_feedback *feedback = map_find(&ledger->feedbacks, bound);
    if (feedback && feedback->is_active)
        EMIT(ledger, glEndTransformFeedback, 0);
    for (uint32_t i = 0; i < ledger->feedbacks.count; i++) {
        feedback = map_item(&ledger->feedbacks, i);
        if (feedback->is_active && map_key(&ledger->feedbacks, i) != bound) {
            EMIT(ledger, glBindTransformFeedback, TARGET, map_key(&ledger->feedbacks, i));
            EMIT(ledger, glEndTransformFeedback, 0);
        }
    }
}
