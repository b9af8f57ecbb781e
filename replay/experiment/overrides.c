#include "experiment/overrides.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    GLenum target, binding;
    unsigned version, es_version;
} targets[OVERRIDES_TARGETS] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, 11, 10},
    {GL_TEXTURE_1D, GL_TEXTURE_BINDING_1D, 11, GL_STATE_NEVER},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D, 12, 30},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, 13, 20},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY, 30, 30},
    {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE, 31, GL_STATE_NEVER},
};

void overrides_set_scissor(struct overrides *overrides, bool one_pixel)
{
    if (overrides->has_scissor == one_pixel)
        return;
    overrides->has_scissor = one_pixel;
    GLint *box = overrides->scissor_box;
    if (one_pixel) {
        overrides->scissor_test = GL_REAL(glIsEnabled)(GL_SCISSOR_TEST);
        GL_REAL(glGetIntegerv)(GL_SCISSOR_BOX, box);
        GL_REAL(glEnable)(GL_SCISSOR_TEST);
        GL_REAL(glScissor)(0, 0, 1, 1);
        return;
    }
    GL_REAL(glScissor)(box[0], box[1], box[2], box[3]);
    if (!overrides->scissor_test)
        GL_REAL(glDisable)(GL_SCISSOR_TEST);
}

bool overrides_find_textures(struct overrides *overrides, const struct gl_caps *caps)
{
    GLint active = gl_state_integer(GL_ACTIVE_TEXTURE);
    GLint units = gl_state_integer(caps->shaders ? GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS
                                                 : GL_MAX_TEXTURE_UNITS);
    /* An old program may use the texture of name 0. */
    if (caps->legacy && GL_REAL(glIsEnabled)(GL_TEXTURE_2D))
        overrides->units[0] |= 1U << (active - GL_TEXTURE0) % OVERRIDES_MAX_UNITS;
    for (GLint unit = 0; unit < units && unit < OVERRIDES_MAX_UNITS; unit++) {
        GL_REAL(glActiveTexture)(GL_TEXTURE0 + (GLenum)unit);
        for (size_t i = 0; i < OVERRIDES_TARGETS; i++)
            if (gl_state_has(caps, targets[i].version, targets[i].es_version, NULL) &&
                gl_state_integer(targets[i].binding))
                overrides->units[i] |= 1U << unit;
    }
    GL_REAL(glActiveTexture)((GLenum)active);
    uint32_t any = 0;
    for (size_t i = 0; i < OVERRIDES_TARGETS; i++)
        any |= overrides->units[i];
    return any;
}

/* Of the bound texture. */
static void fill_with_grey(GLenum target)
{
    static const GLubyte grey[] = {128, 128, 128, 255};
    if (target == GL_TEXTURE_1D)
        GL_REAL(glTexImage1D)(target, 0, GL_RGBA, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, grey);
    else if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY)
        GL_REAL(glTexImage3D)(target, 0, GL_RGBA, 1, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, grey);
    else if (target != GL_TEXTURE_CUBE_MAP)
        GL_REAL(glTexImage2D)(target, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, grey);
    for (GLenum face = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
         target == GL_TEXTURE_CUBE_MAP && face <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z; face++)
        GL_REAL(glTexImage2D)(face, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, grey);
    GL_REAL(glTexParameteri)(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    GL_REAL(glTexParameteri)(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static void make_grey(GLenum target, const struct gl_caps *caps)
{
    static const GLenum modes[] = {GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_IMAGES};
    GLint skips[3],
        source = caps->pixel_buffers ? gl_state_integer(GL_PIXEL_UNPACK_BUFFER_BINDING) : 0;
    size_t count = caps->unpack_images ? 3 : caps->unpack_subimage ? 2 : 0;
    for (size_t i = 0; i < count; i++) {
        skips[i] = gl_state_integer(modes[i]);
        GL_REAL(glPixelStorei)(modes[i], 0);
    }
    if (source)
        GL_REAL(glBindBuffer)(GL_PIXEL_UNPACK_BUFFER, 0);
    fill_with_grey(target);
    if (source)
        GL_REAL(glBindBuffer)(GL_PIXEL_UNPACK_BUFFER, (GLuint)source);
    for (size_t i = 0; i < count; i++)
        GL_REAL(glPixelStorei)(modes[i], skips[i]);
}

void overrides_replace_textures(struct overrides *overrides, const struct gl_caps *caps)
{
    if (overrides->has_textures)
        return;
    overrides->has_textures = true;
    GLint active = gl_state_integer(GL_ACTIVE_TEXTURE);
    for (size_t i = 0; i < OVERRIDES_TARGETS; i++) {
        for (uint32_t units = overrides->units[i]; units; units &= units - 1) {
            unsigned unit = (unsigned)__builtin_ctz(units);
            bool is_new = !overrides->grey[i];
            if (is_new)
                GL_REAL(glGenTextures)(1, &overrides->grey[i]);
            GL_REAL(glActiveTexture)(GL_TEXTURE0 + unit);
            overrides->textures[unit][i] = (GLuint)gl_state_integer(targets[i].binding);
            GL_REAL(glBindTexture)(targets[i].target, overrides->grey[i]);
            if (is_new)
                make_grey(targets[i].target, caps);
        }
    }
    GL_REAL(glActiveTexture)((GLenum)active);
}

void overrides_restore_textures(struct overrides *overrides)
{
    if (!overrides->has_textures)
        return;
    overrides->has_textures = false;
    GLint active = gl_state_integer(GL_ACTIVE_TEXTURE);
    for (size_t i = 0; i < OVERRIDES_TARGETS; i++) {
        for (uint32_t units = overrides->units[i]; units; units &= units - 1) {
            unsigned unit = (unsigned)__builtin_ctz(units);
            GL_REAL(glActiveTexture)(GL_TEXTURE0 + unit);
            GL_REAL(glBindTexture)(targets[i].target, overrides->textures[unit][i]);
        }
    }
    GL_REAL(glActiveTexture)((GLenum)active);
}

bool overrides_replace_shader(GLuint shader, const char *const *texts, size_t count,
                              const struct gl_caps *caps)
{
    GLint type = 0;
    GL_REAL(glGetShaderiv)(shader, GL_SHADER_TYPE, &type);
    if (type != GL_FRAGMENT_SHADER)
        return false;
    const char *line = NULL;
    bool has_main = false;
    for (size_t i = 0; i < count; i++) {
        if (texts[i] && !line)
            line = strstr(texts[i], "#version");
        has_main |= texts[i] && strstr(texts[i], "main");
    }
    /* GLES links only shaders of one version. */
    long version = line ? strtol(line + strlen("#version"), NULL, 10) : caps->es ? 100 : 110;
    bool is_es = caps->es || version == 300 || version == 310 || version == 320;
    char text[256];
    snprintf(text, sizeof text, "#version %ld%s\n%s", version, is_es && version > 100 ? " es" : "",
             !has_main ? ""
             : version < 130
                 ? "void main() { gl_FragColor = vec4(.5, .5, .5, 1.); }"
                 : "out mediump vec4 color; void main() { color = vec4(.5, .5, .5, 1.); }");
    GL_REAL(glShaderSource)(shader, 1, &(const char *){text}, NULL);
    return true;
}
