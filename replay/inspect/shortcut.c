#include "inspect/shortcut.h"

#include "collections/hash.h"
#include "gl/state.h"
#include "inspect/views.h"
#include "state/ledgers.h"
#include "state/thread.h"

#define MOST_TARGETS 65536
#define FEW_PIXELS 64
#define SMALL_PART 16
#define MOST_DRAW_BUFFERS 8
#define DEPTH_CHANNEL (1ULL << 32)
#define STENCIL_CHANNEL (1ULL << 33)
/* A target that is drawn once and kept must be drawn; one is redrawn after so many frames in a row.
 */
#define FRAMES_IN_A_ROW 3

struct target {
    uint64_t last_frame, run;
    uint64_t cleared_frame;
};

void shortcut_free(struct shortcut *shortcut)
{
    map_free(&shortcut->targets);
}

static uint64_t operand(const struct replay *replay, const struct effect *effect,
                        enum effect_role role)
{
    struct effect_operand given = effect->operands[role];
    return given.source == SOURCE_ARGUMENT   ? (uint32_t)replay->call->args[given.value].u
           : given.source == SOURCE_CONSTANT ? given.value
                                             : 0;
}

/* Whether, from here on, a draw may write to something that no fill reaches. */
static bool opens_other_outputs(const struct replay *replay, const struct effect *effect)
{
    if (effect->verb == EFFECT_BEGINS)
        return effect->scope == SCOPE_FEEDBACK;
    if (effect->verb != EFFECT_BINDS ||
        (effect->operands[OPERAND_OBJECT_NAME].source == SOURCE_ARGUMENT &&
         !replay->call->args[effect->operands[OPERAND_OBJECT_NAME].value].u))
        return false;
    uint64_t target = operand(replay, effect, OPERAND_TARGET);
    return target == GL_SHADER_STORAGE_BUFFER || target == GL_ATOMIC_COUNTER_BUFFER ||
           target == GL_QUERY_BUFFER || target == GL_IMAGE_BINDING_NAME || target == GL_QUERY_WAIT;
}

static bool touches_target(const struct effect *effect)
{
    const uint64_t images =
        1ULL << OBJECT_FRAMEBUFFER | 1ULL << OBJECT_TEXTURE | 1ULL << OBJECT_RENDERBUFFER;
    switch (effect->verb) {
    case EFFECT_WRITES:
    case EFFECT_DELETES:
        return object_kind_in(effect->subject, images);
    case EFFECT_MAKES_CURRENT:
    case EFFECT_CALLS:
        return true;
    case EFFECT_POPS:
        return effect->scope == SCOPE_ATTRIBUTES;
    default:
        return effect->subject == OBJECT_FRAMEBUFFER || effect->object == OBJECT_FRAMEBUFFER;
    }
}

/* It costs little, and what it leaves often lasts: a sum over the frames, or an icon's depth. */
static bool is_small(const struct shortcut *shortcut)
{
    GLint box[4] = {0};
    if (shortcut->pixels <= FEW_PIXELS || !GL_REAL(glIsEnabled)(GL_SCISSOR_TEST))
        return shortcut->pixels <= FEW_PIXELS;
    GL_REAL(glGetIntegerv)(GL_SCISSOR_BOX, box);
    return (int64_t)box[2] * box[3] < shortcut->pixels / SMALL_PART;
}

static void meet_target(struct shortcut *shortcut, const struct replay *replay,
                        struct gl_inspector *inspector)
{
    struct replay_target targets[REPLAY_MOST_TARGETS];
    size_t count = replay_targets_list(replay, inspector, targets);
    uint64_t key = (uintptr_t)replay->context;
    bool can_fill = count > 0;
    for (size_t i = 0; i < count; i++) {
        const struct replay_view *view = &targets[i].view;
        const GLint parts[] = {(GLint)view->image.target, (GLint)view->image.name,
                               view->image.level, view->layer};
        GLenum type = view->image.component_type;
        shortcut->pixels = (int64_t)view->image.width * view->image.height;
        key = hash_bytes(parts, sizeof parts, key);
        can_fill &= view->aspect != GL_COLOR || (type != GL_INT && type != GL_UNSIGNED_INT);
    }
    struct gl_framebuffer framebuffer;
    gl_framebuffer_read(inspector, gl_framebuffers_bound(inspector).draw, &framebuffer);
    if (!shortcut->targets.item_size)
        shortcut->targets = MAP_OF(struct target, MOST_TARGETS);
    struct target *target = map_obtain(&shortcut->targets, key);
    if (target && (!target->run || target->last_frame != replay->frame)) {
        target->run = target->last_frame + 1 == replay->frame ? target->run + 1 : 1;
        target->last_frame = replay->frame;
    }
    shortcut->is_redrawn = can_fill && framebuffer.draw_buffer_count <= MOST_DRAW_BUFFERS &&
                           target && target->run > FRAMES_IN_A_ROW;
    if (target && replay->signatures[replay->call->signature].call_class == TRACE_CLASS_CLEAR &&
        !is_small(shortcut))
        target->cleared_frame = replay->frame;
    shortcut->is_cleared = target && target->cleared_frame + 1 >= replay->frame;
    shortcut->draw_buffers = framebuffer.draw_buffer_count;
    shortcut->knows_target = true;
    shortcut->context = replay->context;
    shortcut->filled = 0;
}

static uint64_t channels_written(const struct shortcut *shortcut)
{
    uint64_t channels = 0;
    for (GLuint buffer = 0; buffer < shortcut->draw_buffers; buffer++) {
        GLboolean mask[4];
        GL_REAL(glGetBooleani_v)(GL_COLOR_WRITEMASK, buffer, mask);
        for (unsigned i = 0; i < 4; i++)
            channels |= (uint64_t)(mask[i] != 0) << (4 * buffer + i);
    }
    if (GL_REAL(glIsEnabled)(GL_DEPTH_TEST) && gl_state_integer(GL_DEPTH_WRITEMASK))
        channels |= DEPTH_CHANNEL;
    return channels | (GL_REAL(glIsEnabled)(GL_STENCIL_TEST) ? STENCIL_CHANNEL : 0);
}

static void set_scissor_test(const struct gl_inspector *inspector, bool is_on)
{
    if (gl_inspector_has(inspector, 41, GL_STATE_NEVER,
                         "GL_ARB_viewport_array GL_OES_viewport_array"))
        (is_on ? GL_REAL(glEnablei) : GL_REAL(glDisablei))(GL_SCISSOR_TEST, 0);
    else
        (is_on ? GL_REAL(glEnable) : GL_REAL(glDisable))(GL_SCISSOR_TEST);
}

static void fill(const struct shortcut *shortcut, const struct gl_inspector *inspector,
                 uint64_t channels)
{
    const GLfloat level = shortcut->fills_white, values[4] = {level, level, level, level};
    bool was_scissored = GL_REAL(glIsEnabled)(GL_SCISSOR_TEST);
    if (was_scissored)
        set_scissor_test(inspector, false);
    for (GLint buffer = 0; buffer < (GLint)shortcut->draw_buffers; buffer++)
        if (channels >> 4 * buffer & 15)
            GL_REAL(glClearBufferfv)(GL_COLOR, buffer, values);
    if (channels & DEPTH_CHANNEL)
        GL_REAL(glClearBufferfv)(GL_DEPTH, 0, values);
    if (channels & STENCIL_CHANNEL) {
        GLint64 mask = 0;
        GL_REAL(glGetInteger64v)(GL_STENCIL_WRITEMASK, &mask);
        GL_REAL(glStencilMaskSeparate)(GL_FRONT, UINT8_MAX);
        GL_REAL(glClearBufferiv)(GL_STENCIL, 0, &(GLint){shortcut->fills_white ? UINT8_MAX : 0});
        GL_REAL(glStencilMaskSeparate)(GL_FRONT, (GLuint)mask);
    }
    if (was_scissored)
        set_scissor_test(inspector, true);
}

/* NULL if no fill can stand in for a draw now. */
static struct gl_inspector *inspector_for_filling(const struct replay *replay)
{
    struct gl_ledger *ledger = replay_ledger(replay);
    struct gl_inspector *inspector = ledger ? gl_ledger_inspector(ledger) : NULL;
    if (!inspector || !gl_inspector_has(inspector, 32, 32, "") ||
        GL_REAL(glIsEnabled)(GL_RASTERIZER_DISCARD) ||
        (replay->context->caps.legacy &&
         (gl_state_integer(GL_LIST_INDEX) || gl_state_integer(GL_RENDER_MODE) != GL_RENDER)))
        return NULL;
    return inspector;
}

static bool leave_out(struct shortcut *shortcut, struct replay *replay)
{
    struct gl_inspector *inspector = inspector_for_filling(replay);
    if (!inspector)
        return false;
    if (!shortcut->knows_target || shortcut->context != replay->context)
        meet_target(shortcut, replay, inspector);
    if (!shortcut->is_redrawn || is_small(shortcut) ||
        cli_ranges_contain(shortcut->drawn_frames, replay->frame))
        return false;
    uint64_t channels = channels_written(shortcut) & ~shortcut->filled;
    /* Only a clear gets rid of old depth. */
    if (channels & DEPTH_CHANNEL && !shortcut->is_cleared)
        return false;
    if (channels)
        fill(shortcut, inspector, channels);
    shortcut->filled |= channels;
    return true;
}

/* Unlike glEnd or glBitmap, such a draw changes no state. */
static bool draws_arrays(const struct function_effects *function)
{
    bool reads_arrays = false, draws = false;
    for (const struct effect *effect = function->effects;
         effect < function->effects + function->count; effect++) {
        reads_arrays |= effect->verb == EFFECT_READS && effect->subject == OBJECT_VERTEX_ARRAY;
        draws |= effect->verb == EFFECT_WRITES && effect->subject == OBJECT_FRAMEBUFFER;
    }
    return reads_arrays && draws;
}

void shortcut_follow(struct shortcut *shortcut, struct replay *replay,
                     const struct function_effects *function)
{
    struct replay_call *call = replay->call;
    if (shortcut->is_closed || !shortcut->drawn_frames->count || call->flaw)
        return;
    if (function->flags & FUNCTION_TIMED && draws_arrays(function)) {
        if (leave_out(shortcut, replay)) {
            call->flaw = FLAW_IGNORED;
            shortcut->draws_left_out++;
        } else {
            shortcut->filled = 0;
        }
        return;
    }
    bool clears = replay->signatures[call->signature].call_class == TRACE_CLASS_CLEAR;
    struct gl_inspector *inspector = clears ? inspector_for_filling(replay) : NULL;
    if (inspector)
        meet_target(shortcut, replay, inspector);
    shortcut->knows_target &= !(call->flags & CALL_SWAP);
    const struct effect *reads = effects_find(function, EFFECT_READS);
    if ((function->param_count && function->kinds[0] == OBJECT_IMAGE_HANDLE) ||
        (reads && reads->subject == OBJECT_QUERY && effects_find(function, EFFECT_WRITES)))
        shortcut->is_closed = true;
    for (const struct effect *effect = function->effects;
         effect < function->effects + function->count; effect++) {
        shortcut->knows_target &= !touches_target(effect);
        shortcut->is_closed |= opens_other_outputs(replay, effect);
    }
    shortcut->has_failed = shortcut->is_closed && shortcut->draws_left_out;
}
