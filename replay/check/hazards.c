#include "check/hazards.h"

#include "gl/inspect/buffers.h"
#include "gl/inspect/framebuffers.h"
#include "gl/inspect/images.h"
#include "gl/inspect/programs.h"
#include "gl/state.h"
#include "state/ledgers.h"

#define CUBE_FACES 6

struct check {
    struct replay *replay;
    struct gl_inspector *inspector;
    hazard_visitor *visit;
    struct gl_framebuffer drawn;
};

/* This and the next three ask the active unit. */
static GLint sampling(const struct check *check, GLenum target, GLenum pname)
{
    GLint value = 0, sampler = gl_inspector_has(check->inspector, 33, 30, "GL_ARB_sampler_objects")
                                   ? gl_state_integer(GL_SAMPLER_BINDING)
                                   : 0;
    if (sampler)
        GL_REAL(glGetSamplerParameteriv)((GLuint)sampler, pname, &value);
    else
        GL_REAL(glGetTexParameteriv)(target, pname, &value);
    return value;
}

static GLint halved(GLint side)
{
    return side > 1 ? side / 2 : 1;
}

/* Whether the face has that image, and each smaller one up to the last level. */
static bool has_levels(const struct check *check, GLenum face, struct gl_image wanted, GLint last)
{
    for (struct gl_image image; wanted.level <= last; wanted.level++) {
        if (!gl_image_of_texture(check->inspector, face, wanted.name, wanted.level, &image) ||
            image.width != wanted.width || image.height != wanted.height ||
            image.depth != wanted.depth || memcmp(image.bits, wanted.bits, sizeof image.bits))
            return false;
        wanted.width = halved(image.width);
        wanted.height = face == GL_TEXTURE_1D_ARRAY ? image.height : halved(image.height);
        wanted.depth = face == GL_TEXTURE_3D ? halved(image.depth) : image.depth;
        if (wanted.width == image.width && wanted.height == image.height &&
            wanted.depth == image.depth)
            break;
    }
    return true;
}

static bool is_complete(const struct check *check, GLenum target, GLuint name)
{
    bool is_cube = target == GL_TEXTURE_CUBE_MAP;
    GLenum face = is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
    GLint base = 0, last = 0, is_immutable = 0;
    GL_REAL(glGetTexParameteriv)(target, GL_TEXTURE_BASE_LEVEL, &base);
    struct gl_image image;
    if (!gl_image_of_texture(check->inspector, face, name, base, &image))
        return false;
    if (target == GL_TEXTURE_2D_MULTISAMPLE || target == GL_TEXTURE_2D_MULTISAMPLE_ARRAY)
        return true;
    GLint filter = sampling(check, target, GL_TEXTURE_MIN_FILTER);
    if ((image.component_type == GL_INT || image.component_type == GL_UNSIGNED_INT) &&
        (sampling(check, target, GL_TEXTURE_MAG_FILTER) != GL_NEAREST ||
         (filter != GL_NEAREST && filter != GL_NEAREST_MIPMAP_NEAREST)))
        return false;
    if (gl_inspector_has(check->inspector, 42, 30, "GL_ARB_texture_storage"))
        GL_REAL(glGetTexParameteriv)(target, GL_TEXTURE_IMMUTABLE_FORMAT, &is_immutable);
    GL_REAL(glGetTexParameteriv)(target, GL_TEXTURE_MAX_LEVEL, &last);
    last = filter == GL_NEAREST || filter == GL_LINEAR ? base : last;
    for (GLenum i = 0; !is_immutable && i < (is_cube ? CUBE_FACES : 1); i++)
        if (!has_levels(check, face + i, image, last))
            return false;
    return true;
}

static void check_texture(const struct check *check, GLenum target, const char *subject)
{
    GLuint name = gl_sampler_texture(target);
    /* One that is deleted cannot be asked. */
    if (name && !GL_REAL(glIsTexture)(name))
        return;
    if (!is_complete(check, target, name))
        check->visit(check->replay, "incomplete-texture", subject);
    for (size_t i = 0; i < check->drawn.attachment_count; i++)
        if (check->drawn.attachments[i].type == GL_TEXTURE &&
            check->drawn.attachments[i].name == name)
            check->visit(check->replay, "samples-its-target", subject);
}

static void check_block(const struct check *check, const struct gl_block *block)
{
    GLint name = 0, start = 0, size = 0;
    GL_REAL(glGetIntegeri_v)(GL_UNIFORM_BUFFER_BINDING, (GLuint)block->binding, &name);
    GL_REAL(glGetIntegeri_v)(GL_UNIFORM_BUFFER_START, (GLuint)block->binding, &start);
    GL_REAL(glGetIntegeri_v)(GL_UNIFORM_BUFFER_SIZE, (GLuint)block->binding, &size);
    struct gl_buffer buffer;
    if (!gl_buffer_describe(check->inspector, (GLuint)name, &buffer) ||
        buffer.size - start < block->size || (size && size < block->size))
        check->visit(check->replay, "short-uniform-buffer", block->name);
}

static void check_program(const struct check *check, GLuint name)
{
    struct gl_program program;
    gl_program_read(check->inspector, name, &program);
    for (size_t i = 0; i < program.uniform_count; i++) {
        const struct gl_uniform *uniform = &program.uniforms[i];
        GLenum target = gl_sampler_target(uniform->type);
        if (!target || target == GL_TEXTURE_BUFFER || target == GL_TEXTURE_EXTERNAL_OES)
            continue;
        for (int k = 0; uniform->values && k < uniform->elements; k++) {
            GL_REAL(glActiveTexture)(GL_TEXTURE0 + ((const GLuint *)uniform->values)[k]);
            check_texture(check, target, uniform->name);
        }
    }
    for (size_t i = 0; i < program.block_count; i++)
        if (program.blocks[i].interface == GL_UNIFORM_BLOCK)
            check_block(check, &program.blocks[i]);
    gl_program_free(&program);
}

static void check_fixed_units(const struct check *check)
{
    static const GLenum by_priority[] = {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D, GL_TEXTURE_2D,
                                         GL_TEXTURE_1D};
    for (GLint unit = gl_state_integer(GL_MAX_TEXTURE_UNITS); unit-- > 0;) {
        GL_REAL(glActiveTexture)(GL_TEXTURE0 + (GLenum)unit);
        for (size_t i = 0; i < sizeof by_priority / sizeof *by_priority; i++)
            if (GL_REAL(glIsEnabled)(by_priority[i])) {
                check_texture(check, by_priority[i], "");
                break;
            }
    }
}

void replay_hazards_visit(struct replay *replay, hazard_visitor *visit)
{
    struct gl_ledger *ledger = replay_ledger(replay);
    struct check check = {replay, ledger ? gl_ledger_inspector(ledger) : NULL, visit, {0}};
    /* GLES tells of a texture's images from 3.1 on. */
    if (!check.inspector || !gl_inspector_has(check.inspector, 13, 31, ""))
        return;
    bool is_legacy = gl_inspector_caps(check.inspector)->legacy;
    if (is_legacy && gl_state_integer(GL_LIST_INDEX))
        return;
    bool computes = replay->signatures[replay->call->signature].call_class == TRACE_CLASS_COMPUTE;
    GLuint framebuffer = computes ? 0 : gl_framebuffers_bound(check.inspector).draw;
    if (framebuffer)
        gl_framebuffer_read(check.inspector, framebuffer, &check.drawn);
    GLenum unit = (GLenum)gl_state_integer(GL_ACTIVE_TEXTURE), stages[GL_MOST_STAGES + 1];
    gl_stages_list(check.inspector, stages);
    GLuint checked = 0;
    for (const GLenum *stage = stages; *stage; stage++) {
        GLuint program = gl_program_of_stage(check.inspector, *stage);
        if (program && program != checked && (*stage == GL_COMPUTE_SHADER) == computes)
            check_program(&check, checked = program);
    }
    if (is_legacy && !checked)
        check_fixed_units(&check);
    GL_REAL(glActiveTexture)(unit);
}
