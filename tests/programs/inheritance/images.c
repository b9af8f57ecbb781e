#include <string.h>

#include "frames.h"

/* Nothing is cleared after the first frame, and colour, depth and stencil all decide. */
static void accumulate(int es, GLuint target, GLuint resolved)
{
    GLuint program = quad_program(es, "void main() { color = vec4(at * 0.2, 0.05, 0.0); }");
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_GREATER, 3, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (int frame = 0; frame < FRAMES; frame++) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        quad(program, 0.6F - 0.2F * (float)frame, 0.3F * (float)(frame % 2) - 0.1F * (float)frame);
        for (GLuint from = target, to = resolved; from; from = to, to = 0) {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
            glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        present();
    }
}

void window_contents(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    accumulate(0, 0, 0);
}

void renderbuffers(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    accumulate(0, framebuffer(0), 0);
}

void multisample(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    glEnable(GL_FRAMEBUFFER_SRGB);
    color_format = GL_SRGB8_ALPHA8;
    accumulate(0, framebuffer(4), framebuffer(0));
}

void gles_multisample(void)
{
    pbuffer = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_ES_API);
    accumulate(1, framebuffer(4), framebuffer(0));
}

/* Of its textures of noise, each frame reads one, overwrites one, and merely binds one. */
void unread(void)
{
    enum {
        COUNT = 20,
        TEXELS = 128
    };
    static GLuint texels[TEXELS * TEXELS], names[COUNT];
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    for (GLuint i = 0, seed = 1; i < COUNT; i++) {
        for (size_t k = 0; k < sizeof texels / sizeof *texels; k++) {
            seed = seed * 1664525 + 1013904223;
            texels[k] = seed ^ seed >> 15;
        }
        names[i] = texture(GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, TEXELS, TEXELS, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels);
    }
    memset(texels, 0x80, sizeof texels);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glBindTexture(GL_TEXTURE_2D, names[COUNT - 1]);
        glBindTexture(GL_TEXTURE_2D, names[frame]);
        quad(program, -1, 0);
        glBindTexture(GL_TEXTURE_2D, names[FRAMES + frame]);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TEXELS, TEXELS, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        quad(program, 0, 0);
        present();
    }
}

static GLuint on_unit(GLenum unit, GLenum target)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    GLuint name = texture(target);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return name;
}

/* Two views outlive their original. The first is left bound, and the second is returned. */
static GLuint make_views(GLenum unit)
{
    GLuint original = on_unit(unit, GL_TEXTURE_2D_ARRAY), views[2];
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 2, GL_RGBA8, 8, 8, 3);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 1, 0, 0, 0, 4, 4, 3, GL_RGBA, GL_UNSIGNED_BYTE, noise(5));
    glGenTextures(2, views);
    glTextureView(views[0], GL_TEXTURE_2D, original, GL_SRGB8_ALPHA8, 1, 1, 2, 1);
    glTextureView(views[1], GL_TEXTURE_2D_ARRAY, original, GL_RGBA8, 1, 1, 1, 2);
    glDeleteTextures(1, &original);
    glBindTexture(GL_TEXTURE_2D, views[0]);
    return views[1];
}

/* Each frame changes a texel of some, and blends them all into one of two targets by turns. */
void texture_kinds(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(
        0, "uniform sampler2D last, levels, view, blocks, shared_exponent;\n"
           "uniform samplerCube cube; uniform usampler2DArray layers; uniform sampler3D volume;\n"
           "uniform samplerBuffer store; uniform sampler2DShadow shadow;\n"
           "void main() { color = 0.4 * texture(last, at) + 0.08 * (\n"
           "  textureLod(levels, at * 2.0, at.x * 3.0) + texture(view, at) + texture(blocks, at)\n"
           "  + fract(texture(shared_exponent, at)) + texture(cube, vec3(at * 4.0 - 2.0, 1.0))\n"
           "  + vec4(texture(layers, at.xyx)) / 255.0 + texture(volume, at.xyx)\n"
           "  + texelFetch(store, int(at.x * 16.0)) + texture(shadow, vec3(at, 0.1))); }");
    const char *names[] = {"last", "levels", "view",   "blocks", "shared_exponent",
                           "cube", "layers", "volume", "store",  "shadow"};
    for (GLint unit = 0; unit < 10; unit++)
        glUniform1i(glGetUniformLocation(program, names[unit]), unit);
    GLuint targets[2], images[2], sampler;
    glGenFramebuffers(2, targets);
    for (size_t i = 0; i < 2; i++) {
        images[i] = on_unit(0, GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, SIDE, SIDE, 0, GL_RGBA, GL_BYTE, noise(0));
        glBindFramebuffer(GL_FRAMEBUFFER, targets[i]);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, images[i], 0);
    }
    on_unit(1, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 16, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(1));
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_R, GL_BLUE);
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glSamplerParameterfv(sampler, GL_TEXTURE_BORDER_COLOR, (GLfloat[]){0.9F, 0.1F, 0.6F, 1});
    glBindSampler(1, sampler);
    GLuint other_view = make_views(2);
    on_unit(3, GL_TEXTURE_2D);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RG_RGTC2, 8, 8, 0, 64, noise(2));
    on_unit(4, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB9_E5, 5, 3, 0, GL_RGB, GL_FLOAT, noise(3));
    on_unit(5, GL_TEXTURE_CUBE_MAP);
    for (int face = 0; face < 6; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face, 0, GL_R11F_G11F_B10F, 4, 4, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, noise(face));
    on_unit(6, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RG8UI, 3, 3, 2, 0, GL_RG_INTEGER, GL_UNSIGNED_BYTE,
                 noise(4));
    on_unit(7, GL_TEXTURE_3D);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB5_A1, 3, 5, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(6));
    glActiveTexture(GL_TEXTURE8);
    GLuint store = buffer(GL_TEXTURE_BUFFER), fetched;
    glBufferData(GL_TEXTURE_BUFFER, 128, noise(7), GL_STATIC_DRAW);
    glGenTextures(1, &fetched);
    glBindTexture(GL_TEXTURE_BUFFER, fetched);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, store);
    on_unit(9, GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, 8, 8, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, noise(8));
    for (int frame = 0; frame < FRAMES; frame++) {
        glActiveTexture(GL_TEXTURE1);
        glTexSubImage2D(GL_TEXTURE_2D, 2, frame % 4, 1, 1, 1, GL_RGB, GL_BYTE, noise(frame));
        glActiveTexture(GL_TEXTURE10);
        glBindTexture(GL_TEXTURE_2D_ARRAY, other_view);
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, frame % 4, 1, 1, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        noise(frame));
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, images[frame % 2]);
        glBindFramebuffer(GL_FRAMEBUFFER, targets[1 - frame % 2]);
        quad(program, -1, 0);
        show(targets[1 - frame % 2]);
    }
}
