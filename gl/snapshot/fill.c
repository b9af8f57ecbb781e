/* Puts contents where no upload reaches: by a blit from a texture, or by drawing each sample. */
#include <stdio.h>
#include <stdlib.h>

#include "inspect/image_paths.h"
#include "snapshot/parts.h"

#define STENCIL_BITS 8
#define COUNTING_SIDE 256

static const char vertex_source[] =
    "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0,"
    " 0.0, 1.0); }\n";

#define TEXEL "texelFetch(image, ivec2(gl_FragCoord.xy), 0)"
#define COLOR_SOURCE(prefix)                                                                       \
    "uniform highp " prefix "sampler2D image; out highp " prefix "vec4 color;\n"                   \
    "void main() { color = " TEXEL "; }\n"

static const char depth_source[] = "uniform highp sampler2D image;\n"
                                   "void main() { gl_FragDepth = " TEXEL ".r; }\n";
static const char stencil_source[] = "uniform highp usampler2D image; uniform highp uint bit;\n"
                                     "void main() { if ((" TEXEL ".r & bit) == 0u) discard; }\n";

static void begin_texture(struct gl_ledger *ledger)
{
    emit_generate(ledger, GL_KIND_TEXTURE, SCRATCH_TEXTURE);
    EMIT(ledger, glBindTexture, GL_TEXTURE_2D, SCRATCH_TEXTURE);
    EMIT(ledger, glTexParameteri, GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    EMIT(ledger, glTexParameteri, GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static void begin_framebuffer(struct gl_ledger *ledger, GLenum target, GLuint name,
                              const struct gl_image *image)
{
    emit_generate(ledger, GL_KIND_FRAMEBUFFER, name);
    EMIT(ledger, glBindFramebuffer, target, name);
    if (ledger->is_es || gl_image_buffer_bits(image) == GL_COLOR_BUFFER_BIT)
        return;
    EMIT(ledger, glBindFramebuffer, GL_FRAMEBUFFER, name);
    EMIT(ledger, glDrawBuffer, GL_NONE);
    EMIT(ledger, glReadBuffer, GL_NONE);
}

/* Mesa's threaded drivers miss that deleting a framebuffer unbinds it. */
static void end_framebuffer(struct gl_ledger *ledger, GLuint name)
{
    EMIT(ledger, glBindFramebuffer, GL_FRAMEBUFFER, 0);
    emit_delete(ledger, GL_KIND_FRAMEBUFFER, name);
}

static void aim_at(struct gl_ledger *ledger, const struct gl_image *image, GLint layer)
{
    const GLenum target = GL_DRAW_FRAMEBUFFER;
    GLenum point = gl_image_attachment_point(image);
    EMIT(ledger, glBindFramebuffer, target,
         image->target == GL_FRAMEBUFFER_DEFAULT ? 0 : SCRATCH_TARGET);
    if (image->target == GL_RENDERBUFFER)
        EMIT(ledger, glFramebufferRenderbuffer, target, point, GL_RENDERBUFFER, image->name);
    else if (gl_image_has_layers(image))
        EMIT(ledger, glFramebufferTextureLayer, target, point, image->name, 0, layer);
    else if (gl_image_is_texture(image))
        EMIT(ledger, glFramebufferTexture2D, target, point, image->target, image->name, 0);
}

/* An upload to a packed format takes both aspects. Frees the pixels of the one that was read. */
static void *with_other_aspect(const struct gl_image *image, void *pixels,
                               struct gl_transfer *transfer, size_t *size)
{
    size_t count = gl_image_pixel_count(image);
    size_t words = image->internal_format == GL_DEPTH32F_STENCIL8 ? 2 : 1;
    uint32_t *packed = calloc(count, words * sizeof *packed);
    for (size_t i = 0; packed && i < count; i++) {
        if (transfer->format == GL_STENCIL_INDEX)
            packed[(i + 1) * words - 1] = ((const uint8_t *)pixels)[i];
        else
            packed[i * words] = ((const uint32_t *)pixels)[i];
    }
    free(pixels);
    *size = count * words * sizeof *packed;
    *transfer = (struct gl_transfer){
        GL_DEPTH_STENCIL, words == 2 ? GL_FLOAT_32_UNSIGNED_INT_24_8_REV : GL_UNSIGNED_INT_24_8};
    return packed;
}

static bool blit(struct gl_ledger *ledger, const struct gl_image *image)
{
    struct gl_transfer transfer = gl_image_exact_transfer(ledger->inspector, image);
    if (transfer.format == GL_STENCIL_INDEX && !gl_image_is_packed(image) &&
        !gl_inspector_has(ledger->inspector, 44, 32,
                          "GL_ARB_texture_stencil8 GL_OES_texture_stencil8"))
        return false;
    size_t size;
    void *pixels = gl_image_read(ledger->inspector, image, transfer, 0, &size);
    if (pixels && gl_image_is_packed(image) && transfer.format != GL_DEPTH_STENCIL)
        pixels = with_other_aspect(image, pixels, &transfer, &size);
    if (!pixels)
        return false;
    EMIT(ledger, glPixelStorei, GL_UNPACK_ALIGNMENT, 1);
    EMIT_DATA(ledger, glTexImage2D, pixels, size, GL_TEXTURE_2D, 0, image->internal_format,
              image->width, image->height, 0, transfer.format, transfer.type);
    EMIT(ledger, glPixelStorei, GL_UNPACK_ALIGNMENT, 4);
    free(pixels);
    begin_framebuffer(ledger, GL_READ_FRAMEBUFFER, SCRATCH_SOURCE, image);
    EMIT(ledger, glFramebufferTexture2D, GL_READ_FRAMEBUFFER, gl_image_attachment_point(image),
         GL_TEXTURE_2D, SCRATCH_TEXTURE, 0);
    aim_at(ledger, image, 0);
    EMIT(ledger, glBlitFramebuffer, 0, 0, image->width, image->height, 0, 0, image->width,
         image->height, gl_image_buffer_bits(image), GL_NEAREST);
    end_framebuffer(ledger, SCRATCH_SOURCE);
    return true;
}

static void add_shader(struct gl_ledger *ledger, GLenum stage, GLuint name, const char *source)
{
    struct {
        uint32_t length;
        char text[512];
    } texts;
    texts.length = (uint32_t)snprintf(texts.text, sizeof texts.text, "#version %s\n%s",
                                      ledger->is_es ? "300 es" : "140", source);
    EMIT(ledger, glCreateShader, stage, name);
    EMIT_DATA(ledger, glShaderSource, &texts, sizeof texts.length + texts.length, name, 1);
    EMIT(ledger, glCompileShader, name);
    EMIT(ledger, glAttachShader, SCRATCH_PROGRAM, name);
    EMIT(ledger, glDeleteShader, name);
}

static void use_scratch_program(struct gl_ledger *ledger)
{
    EMIT(ledger, glLinkProgram, SCRATCH_PROGRAM);
    EMIT(ledger, glUseProgram, SCRATCH_PROGRAM);
    emit_generate(ledger, GL_KIND_VERTEX_ARRAY, SCRATCH_VERTEX_ARRAY);
    EMIT(ledger, glBindVertexArray, SCRATCH_VERTEX_ARRAY);
}

/* For a triangle that covers the viewport. */
static void begin_drawing(struct gl_ledger *ledger, const char *fragment_source)
{
    EMIT(ledger, glCreateProgram, SCRATCH_PROGRAM);
    add_shader(ledger, GL_VERTEX_SHADER, SCRATCH_SHADER, vertex_source);
    add_shader(ledger, GL_FRAGMENT_SHADER, SCRATCH_SHADER + 1, fragment_source);
    use_scratch_program(ledger);
}

static void end_drawing(struct gl_ledger *ledger)
{
    emit_delete(ledger, GL_KIND_VERTEX_ARRAY, SCRATCH_VERTEX_ARRAY);
    EMIT(ledger, glUseProgram, 0);
    EMIT(ledger, glDeleteProgram, SCRATCH_PROGRAM);
}

/* A shader cannot write stencil values, so each bit gets a draw that discards its zeros. */
static void draw_stencil(struct gl_ledger *ledger)
{
    EMIT_TEXT(ledger, glGetUniformLocation, "bit", SCRATCH_PROGRAM, 0);
    for (unsigned bit = 1; bit < 1U << STENCIL_BITS; bit <<= 1) {
        EMIT(ledger, glUniform1ui, 0, bit);
        EMIT(ledger, glStencilMask, bit);
        EMIT(ledger, glDrawArrays, GL_TRIANGLES, 0, 3);
    }
    EMIT(ledger, glStencilMask, -1);
}

static bool draw_sample(struct gl_ledger *ledger, const struct gl_image *image, GLenum aspect,
                        int sample)
{
    struct gl_transfer transfer = gl_image_wide_transfer(image, aspect);
    size_t size;
    char *wide = gl_image_read(ledger->inspector, image, transfer, sample, &size);
    if (!wide)
        return false;
    GLenum internal = transfer.type == GL_FLOAT ? GL_RGBA32F
                      : transfer.type == GL_INT ? GL_RGBA32I
                                                : GL_RGBA32UI;
    if (aspect != GL_COLOR) {
        internal = aspect == GL_DEPTH ? GL_R32F : GL_R32UI;
        transfer.format = aspect == GL_DEPTH ? GL_RED : GL_RED_INTEGER;
    }
    size /= (size_t)image->depth;
    EMIT(ledger, glSampleMaski, 0, 1U << sample);
    for (GLint layer = 0; layer < image->depth; layer++) {
        EMIT_DATA(ledger, glTexImage2D, wide + (size_t)layer * size, size, GL_TEXTURE_2D, 0,
                  internal, image->width, image->height, 0, transfer.format, transfer.type);
        aim_at(ledger, image, layer);
        if (aspect == GL_STENCIL && !sample)
            EMIT(ledger, glClear, GL_STENCIL_BUFFER_BIT);
        if (aspect == GL_STENCIL)
            draw_stencil(ledger);
        else
            EMIT(ledger, glDrawArrays, GL_TRIANGLES, 0, 3);
    }
    free(wide);
    return true;
}

static void switch_tests(struct gl_ledger *ledger, GLenum aspect, bool on)
{
    enum gl_id able = on ? GL_ID_glEnable : GL_ID_glDisable;
    emit_call(ledger, able, &(double){GL_SAMPLE_MASK}, NULL, 0);
    if (aspect == GL_COLOR)
        return;
    EMIT(ledger, glColorMask, !on, !on, !on, !on);
    emit_call(ledger, able, &(double){aspect == GL_DEPTH ? GL_DEPTH_TEST : GL_STENCIL_TEST}, NULL,
              0);
    EMIT(ledger, glDepthFunc, on ? GL_ALWAYS : GL_LESS);
    EMIT(ledger, glStencilFunc, GL_ALWAYS, on ? UINT8_MAX : 0, -1);
    EMIT(ledger, glStencilOp, GL_KEEP, GL_KEEP, on ? GL_REPLACE : GL_KEEP);
}

static bool draw_aspect(struct gl_ledger *ledger, const struct gl_image *image, GLenum aspect)
{
    struct gl_transfer transfer = gl_image_wide_transfer(image, aspect);
    if (!transfer.format)
        return true;
    begin_drawing(ledger, aspect == GL_DEPTH          ? depth_source
                          : aspect == GL_STENCIL      ? stencil_source
                          : transfer.type == GL_FLOAT ? COLOR_SOURCE("")
                          : transfer.type == GL_INT   ? COLOR_SOURCE("i")
                                                      : COLOR_SOURCE("u"));
    EMIT(ledger, glViewport, 0, 0, image->width, image->height);
    switch_tests(ledger, aspect, true);
    /* The samples were read decoded. GLES always encodes. */
    bool encodes = !ledger->is_es && image->internal_format >= GL_SRGB &&
                   image->internal_format <= GL_SRGB8_ALPHA8;
    if (encodes)
        EMIT(ledger, glEnable, GL_FRAMEBUFFER_SRGB);
    int sample = 0;
    while (sample < image->samples && draw_sample(ledger, image, aspect, sample))
        sample++;
    EMIT(ledger, glSampleMaski, 0, -1);
    if (encodes)
        EMIT(ledger, glDisable, GL_FRAMEBUFFER_SRGB);
    switch_tests(ledger, aspect, false);
    end_drawing(ledger);
    return sample == image->samples;
}

void snapshot_fill(struct gl_ledger *ledger, const struct gl_image *image)
{
    bool is_window = image->target == GL_FRAMEBUFFER_DEFAULT;
    if (!gl_inspector_has(ledger->inspector, 30, 30, "GL_ARB_framebuffer_object") ||
        (image->samples && !gl_inspector_has(ledger->inspector, 32, 31, ""))) {
        emit_loss(ledger, GL_LOSS_IMAGE);
        return;
    }
    begin_texture(ledger);
    if (!is_window)
        begin_framebuffer(ledger, GL_DRAW_FRAMEBUFFER, SCRATCH_TARGET, image);
    bool filled = image->samples ? draw_aspect(ledger, image, GL_COLOR) &&
                                       draw_aspect(ledger, image, GL_DEPTH) &&
                                       draw_aspect(ledger, image, GL_STENCIL)
                                 : blit(ledger, image);
    if (!is_window)
        end_framebuffer(ledger, SCRATCH_TARGET);
    emit_delete(ledger, GL_KIND_TEXTURE, SCRATCH_TEXTURE);
    if (!filled)
        emit_loss(ledger, GL_LOSS_IMAGE);
}

/* A context may have no surface to draw to. */
static void begin_off_screen(struct gl_ledger *ledger, uint32_t side)
{
    begin_texture(ledger);
    EMIT(ledger, glTexImage2D, GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE);
    EMIT(ledger, glBindTexture, GL_TEXTURE_2D, 0);
    emit_generate(ledger, GL_KIND_FRAMEBUFFER, SCRATCH_TARGET);
    aim_at(ledger, &(struct gl_image){.target = GL_TEXTURE_2D, .name = SCRATCH_TEXTURE}, 0);
}

static void end_off_screen(struct gl_ledger *ledger)
{
    end_framebuffer(ledger, SCRATCH_TARGET);
    emit_delete(ledger, GL_KIND_TEXTURE, SCRATCH_TEXTURE);
}

void snapshot_draw_samples(struct gl_ledger *ledger, GLenum target, GLuint query, uint32_t samples)
{
    const uint32_t side = COUNTING_SIDE;
    const uint32_t draws[3][3] = {{side, side, samples / side / side},
                                  {side, samples / side % side, 1},
                                  {samples % side, 1, 1}};
    begin_off_screen(ledger, side);
    begin_drawing(ledger, "out highp vec4 color; void main() { color = vec4(0.0); }\n");
    EMIT(ledger, glBeginQuery, target, query);
    for (size_t i = 0; i < 3; i++) {
        if (!draws[i][0] || !draws[i][1] || !draws[i][2])
            continue;
        EMIT(ledger, glViewport, 0, 0, draws[i][0], draws[i][1]);
        EMIT(ledger, glDrawArraysInstanced, GL_TRIANGLES, 0, 3, draws[i][2]);
    }
    EMIT(ledger, glEndQuery, target);
    end_drawing(ledger);
    end_off_screen(ledger);
}

void snapshot_feed_back(struct gl_ledger *ledger, uint32_t vertices, GLint stride)
{
    const GLenum target = GL_TRANSFORM_FEEDBACK_BUFFER;
    const struct {
        uint32_t length;
        char text[1];
    } varyings = {1, {'v'}};
    char source[96];
    snprintf(source, sizeof source,
             "out float v[%d]; void main() { v[0] = 0.0; gl_Position = vec4(0.0); }\n",
             stride / (int)sizeof(GLfloat));
    begin_off_screen(ledger, 1);
    EMIT(ledger, glCreateProgram, SCRATCH_PROGRAM);
    add_shader(ledger, GL_VERTEX_SHADER, SCRATCH_SHADER, source);
    EMIT_DATA(ledger, glTransformFeedbackVaryings, &varyings, sizeof varyings.length + 1,
              SCRATCH_PROGRAM, 1, GL_INTERLEAVED_ATTRIBS);
    use_scratch_program(ledger);
    emit_generate(ledger, GL_KIND_BUFFER, SCRATCH_BUFFER);
    EMIT(ledger, glBindBufferBase, target, 0, SCRATCH_BUFFER);
    EMIT(ledger, glBufferData, target, (vertices + 1.0) * stride, GL_STREAM_COPY);
    EMIT(ledger, glEnable, GL_RASTERIZER_DISCARD);
    EMIT(ledger, glBeginTransformFeedback, GL_POINTS);
    EMIT(ledger, glDrawArrays, GL_POINTS, 0, vertices);
    EMIT(ledger, glEndTransformFeedback, 0);
    EMIT(ledger, glDisable, GL_RASTERIZER_DISCARD);
    EMIT(ledger, glBindBufferBase, target, 0, 0);
    emit_delete(ledger, GL_KIND_BUFFER, SCRATCH_BUFFER);
    end_drawing(ledger);
    end_off_screen(ledger);
}
