/* State of the fixed pipeline that is no plain setting: stacks, tables and evaluators. */
#include <stdlib.h>

#include "gl/bindings.h"
#include "gl/counts.h"
#include "snapshot/parts.h"

#define MOST_DEPTH 256
#define STIPPLE_BYTES 128
#define MOST_MATRIX_UNITS 8

typedef GLfloat matrix[16];

static bool is_identity(const GLfloat *values)
{
    for (size_t i = 0; i < 16; i++)
        if (values[i] != (i % 5 ? 0.0F : 1.0F))
            return false;
    return true;
}

/* Only popping shows what lies below. The matrix mode must be the stack's. Returns the depth. */
static GLint read_stack(GLenum top, GLenum depth_pname, matrix *stack)
{
    GLint depth = gl_state_integer(depth_pname);
    depth = depth < MOST_DEPTH ? depth : MOST_DEPTH;
    for (GLint level = depth; level-- > 0;) {
        GL_REAL(glGetFloatv)(top, stack[level]);
        if (level)
            GL_REAL(glPopMatrix)();
    }
    for (GLint level = 1; level < depth; level++) {
        GL_REAL(glPushMatrix)();
        GL_REAL(glLoadMatrixf)(stack[level]);
    }
    return depth;
}

/* Returns whether it wrote anything. */
static bool write_stack(struct gl_ledger *ledger, GLenum mode, GLenum unit, matrix *stack)
{
    GLenum place = mode - GL_MODELVIEW;
    GL_REAL(glMatrixMode)(mode);
    GLint depth = read_stack(GL_MODELVIEW_MATRIX + place, GL_MODELVIEW_STACK_DEPTH + place, stack);
    if (depth == 1 && is_identity(stack[0]))
        return false;
    if (unit)
        EMIT(ledger, glActiveTexture, unit);
    EMIT(ledger, glMatrixMode, mode);
    for (GLint level = 0; level < depth; level++) {
        if (level)
            EMIT(ledger, glPushMatrix, 0);
        if (is_identity(stack[level]))
            EMIT(ledger, glLoadIdentity, 0);
        else
            EMIT_DATA(ledger, glLoadMatrixf, stack[level], sizeof(matrix), 0);
    }
    return true;
}

static GLenum matrix_units(const struct gl_ledger *ledger)
{
    GLint units = gl_state_integer(ledger->inspector->caps.shaders ? GL_MAX_TEXTURE_COORDS
                                                                   : GL_MAX_TEXTURE_UNITS);
    return units < MOST_MATRIX_UNITS ? (GLenum)units : MOST_MATRIX_UNITS;
}

/* Mesa's threaded drivers say 0 until a mode is first set. */
GLenum snapshot_matrix_mode(void)
{
    GLenum mode = (GLenum)gl_state_integer(GL_MATRIX_MODE);
    return mode ? mode : GL_MODELVIEW;
}

static void write_matrices(struct gl_ledger *ledger, bool all)
{
    matrix *stack = malloc(MOST_DEPTH * sizeof *stack);
    if (!stack) {
        emit_loss(ledger, GL_LOSS_MEMORY);
        return;
    }
    GLenum mode = snapshot_matrix_mode();
    GLenum active_unit = (GLenum)gl_state_integer(GL_ACTIVE_TEXTURE);
    bool written = false;
    for (GLenum unit = GL_TEXTURE0; unit < GL_TEXTURE0 + matrix_units(ledger); unit++) {
        GL_REAL(glActiveTexture)(unit);
        written |= write_stack(ledger, GL_TEXTURE, unit, stack);
    }
    if (written)
        EMIT(ledger, glActiveTexture, active_unit);
    written |= write_stack(ledger, GL_PROJECTION, GL_NONE, stack);
    written |= write_stack(ledger, GL_MODELVIEW, GL_NONE, stack);
    GL_REAL(glMatrixMode)(mode);
    GL_REAL(glActiveTexture)(active_unit);
    if (written || all || mode != GL_MODELVIEW)
        EMIT(ledger, glMatrixMode, mode);
    free(stack);
}

/* The matrices must be the identity, so that this lies outside. */
static void write_raster_validity(struct gl_ledger *ledger)
{
    if (!ledger->is_es && !gl_state_integer(GL_CURRENT_RASTER_POSITION_VALID))
        EMIT(ledger, glRasterPos2f, 2, 2);
}

void snapshot_fixed_stacks(struct gl_ledger *ledger, bool all)
{
    write_raster_validity(ledger);
    write_matrices(ledger, all);
    if (!ledger->is_es && gl_state_integer(GL_RENDER_MODE) != GL_RENDER)
        emit_loss(ledger, GL_LOSS_SELECTION);
}

static void empty_stack(struct gl_ledger *ledger, GLenum mode, GLenum unit)
{
    GL_REAL(glActiveTexture)(unit);
    GLint depth = gl_state_integer(GL_MODELVIEW_STACK_DEPTH + mode - GL_MODELVIEW);
    if (depth > 1) {
        EMIT(ledger, glActiveTexture, unit);
        EMIT(ledger, glMatrixMode, mode);
    }
    while (depth-- > 1)
        EMIT(ledger, glPopMatrix, 0);
}

void snapshot_matrix_stacks_empty(struct gl_ledger *ledger)
{
    GLenum active_unit = (GLenum)gl_state_integer(GL_ACTIVE_TEXTURE);
    empty_stack(ledger, GL_MODELVIEW, GL_TEXTURE0);
    empty_stack(ledger, GL_PROJECTION, GL_TEXTURE0);
    for (GLenum unit = matrix_units(ledger); unit-- > 0;)
        empty_stack(ledger, GL_TEXTURE, GL_TEXTURE0 + unit);
    GL_REAL(glActiveTexture)(active_unit);
}

void snapshot_fixed_reset(struct gl_ledger *ledger)
{
    EMIT(ledger, glMatrixMode, GL_TEXTURE);
    for (GLenum unit = matrix_units(ledger); unit-- > 0;) {
        EMIT(ledger, glActiveTexture, GL_TEXTURE0 + unit);
        EMIT(ledger, glLoadIdentity, 0);
    }
    for (GLenum mode = GL_PROJECTION; mode >= GL_MODELVIEW; mode--) {
        EMIT(ledger, glMatrixMode, mode);
        EMIT(ledger, glLoadIdentity, 0);
    }
}

static void write_stipple(struct gl_ledger *ledger, bool all)
{
    GLubyte pattern[STIPPLE_BYTES], solid[STIPPLE_BYTES];
    memset(solid, UINT8_MAX, sizeof solid);
    GL_REAL(glGetPolygonStipple)(pattern);
    if (all || memcmp(pattern, solid, sizeof solid))
        EMIT_DATA(ledger, glPolygonStipple, pattern, sizeof pattern, 0);
}

void snapshot_fixed_mend(struct gl_ledger *ledger)
{
    matrix projection;
    GL_REAL(glGetFloatv)(GL_PROJECTION_MATRIX, projection);
    EMIT(ledger, glMatrixMode, GL_PROJECTION);
    EMIT(ledger, glLoadIdentity, 0);
    write_raster_validity(ledger);
    EMIT_DATA(ledger, glLoadMatrixf, projection, sizeof projection, 0);
    EMIT(ledger, glMatrixMode, GL_MODELVIEW);

    GLuint source = gl_bound_buffer(&ledger->inspector->caps, GL_BINDING_UNPACK);
    if (source)
        EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER, 0);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, EMIT_UNDO);
    struct gl_suspended_settings suspended = {0};
    gl_settings_suspend_for_reading(ledger->inspector, &suspended);
    write_stipple(ledger, true);
    gl_settings_resume(&suspended);
    emit_settings(ledger, GL_SCOPE_PIXEL_STORE, 0, EMIT_CHANGED);
    if (source)
        EMIT(ledger, glBindBuffer, GL_PIXEL_UNPACK_BUFFER, source);
}

static void write_pixel_map(struct gl_ledger *ledger, GLenum map, bool all)
{
    int64_t count = gl_count_pixel_map(&ledger->inspector->caps, map);
    GLfloat *values = count > 0 ? calloc((size_t)count, sizeof *values) : NULL;
    if (!values)
        return;
    GL_REAL(glGetPixelMapfv)(map, values);
    if (all || count > 1 || values[0] != 0)
        EMIT_DATA(ledger, glPixelMapfv, values, (size_t)count * sizeof *values, map, count);
    free(values);
}

/* A map of one point is taken for the initial one. */
static void write_evaluator(struct gl_ledger *ledger, GLenum target)
{
    GLint order[2] = {1, 1};
    GLfloat domain[4] = {0};
    GL_REAL(glGetMapiv)(target, GL_ORDER, order);
    int64_t stride = gl_count_map_components(target);
    size_t size = (size_t)(order[0] * order[1] * stride) * sizeof(GLfloat);
    GLfloat *points = order[0] * order[1] > 1 ? malloc(size) : NULL;
    if (!points)
        return;
    GL_REAL(glGetMapfv)(target, GL_DOMAIN, domain);
    GL_REAL(glGetMapfv)(target, GL_COEFF, points);
    if (target < GL_MAP2_COLOR_4)
        EMIT_DATA(ledger, glMap1f, points, size, target, domain[0], domain[1], stride, order[0]);
    else
        EMIT_DATA(ledger, glMap2f, points, size, target, domain[0], domain[1], stride * order[1],
                  order[0], domain[2], domain[3], stride, order[1]);
    free(points);
}

void snapshot_fixed_tables(struct gl_ledger *ledger, bool all)
{
    if (ledger->is_es)
        return;
    struct gl_suspended_settings suspended = {0};
    gl_settings_suspend_for_reading(ledger->inspector, &suspended);
    write_stipple(ledger, all);
    for (GLenum map = GL_PIXEL_MAP_I_TO_I; map <= GL_PIXEL_MAP_A_TO_A; map++)
        write_pixel_map(ledger, map, all);
    gl_settings_resume(&suspended);
    for (GLenum place = 0; place <= GL_MAP1_VERTEX_4 - GL_MAP1_COLOR_4; place++) {
        write_evaluator(ledger, GL_MAP1_COLOR_4 + place);
        write_evaluator(ledger, GL_MAP2_COLOR_4 + place);
    }
}
