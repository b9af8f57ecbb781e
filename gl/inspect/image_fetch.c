/*
 * Reads what no transfer gives: single samples, and on GLES the formats that cannot be drawn to.
 * A compute shader depends on little of the program's state, and no occlusion query counts it.
 */
#include <stdio.h>
#include <string.h>

#include "inspect/displaced_program.h"
#include "inspect/image_paths.h"
#include "inspect/settings.h"

#define GROUP_SIDE 8
#define TEXEL_BYTES (4 * sizeof(uint32_t))

static const char source[] =
    "%s\n"
    "#define SAMPLER %ssampler%s\n"
    "layout(local_size_x = 8, local_size_y = 8) in;\n"
    "layout(std430, binding = 0) writeonly buffer Texels { uvec4 texels[]; };\n"
    "uniform highp SAMPLER image;\n"
    "uniform ivec4 place;\n" /* width, height, layer or face, sample */
    "vec2 centre(ivec2 at) { return (vec2(at) + 0.5) / vec2(place.xy); }\n"
    "vec3 toward(ivec2 at, int face) {\n"
    "    vec2 p = centre(at) * 2.0 - 1.0;\n"
    "    return vec3[](vec3(1.0, -p.y, -p.x), vec3(-1.0, -p.y, p.x), vec3(p.x, 1.0, p.y),\n"
    "                  vec3(p.x, -1.0, -p.y), vec3(p.x, -p.y, 1.0), vec3(-p, -1.0))[face];\n"
    "}\n"
    "void main() {\n"
    "    ivec2 at = ivec2(gl_GlobalInvocationID.xy);\n"
    "    if (all(lessThan(at, place.xy)))\n"
    "        texels[at.y * place.x + at.x] = %s(%s);\n"
    "}\n";

/* texelFetch decodes sRGB whatever the sampler says, so it serves only where nothing else does. */
static const struct fetcher {
    GLenum target;
    const char *sampler, *texel;
} fetchers[] = {
    {GL_TEXTURE_2D, "2D", "textureLod(image, centre(at), 0.0)"},
    {GL_TEXTURE_3D, "3D",
     "textureLod(image, vec3(centre(at), (float(place.z) + 0.5) / float(textureSize(image, 0).z)),"
     " 0.0)"},
    {GL_TEXTURE_2D_ARRAY, "2DArray", "textureLod(image, vec3(centre(at), place.z), 0.0)"},
    {GL_TEXTURE_2D_MULTISAMPLE, "2DMS", "texelFetch(image, at, place.w)"},
    {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, "2DMSArray",
     "texelFetch(image, ivec3(at, place.z), place.w)"},
    {GL_TEXTURE_CUBE_MAP, "Cube", "textureLod(image, toward(at, place.z), 0.0)"},
    {GL_TEXTURE_CUBE_MAP_ARRAY, "CubeArray",
     "textureLod(image, vec4(toward(at, place.z % 6), float(place.z / 6)), 0.0)"},
};

static const char *preamble(const struct gl_caps *caps)
{
    if (caps->es)
        return caps->version >= 32 ? "#version 320 es" : "#version 310 es";
    return caps->version >= 43 ? "#version 430"
                               : "#version 330\n"
                                 "#extension GL_ARB_compute_shader : require\n"
                                 "#extension GL_ARB_shader_storage_buffer_object : require\n"
                                 "#extension GL_ARB_shading_language_420pack : require";
}

/* 0 on failure. */
static GLuint build(const struct gl_caps *caps, GLenum target, GLenum type)
{
    const struct fetcher *fetcher = fetchers;
    while (fetcher->target != target)
        if (++fetcher == fetchers + sizeof fetchers / sizeof *fetchers)
            return 0;
    char text[sizeof source + 512];
    snprintf(text, sizeof text, source, preamble(caps),
             type == GL_FLOAT ? "" : (type == GL_INT ? "i" : "u"), fetcher->sampler,
             type == GL_FLOAT ? "floatBitsToUint" : "uvec4", fetcher->texel);
    GLuint program = GL_REAL(glCreateShaderProgramv)(GL_COMPUTE_SHADER, 1, &(const char *){text});
    GLint linked = 0;
    GL_REAL(glGetProgramiv)(program, GL_LINK_STATUS, &linked);
    if (!linked)
        GL_REAL(glDeleteProgram)(program);
    return linked ? program : 0;
}

static bool would_be_counted(const struct gl_inspector *inspector)
{
    GLint query = 0;
    if (gl_inspector_has(inspector, 46, NEVER, "GL_ARB_pipeline_statistics_query"))
        GL_REAL(glGetQueryiv)(GL_COMPUTE_SHADER_INVOCATIONS, GL_CURRENT_QUERY, &query);
    return query;
}

static bool can_fetch(const struct gl_inspector *inspector, GLenum aspect)
{
    return !inspector->is_conditional && gl_inspector_has(inspector, 33, 31, "") &&
           gl_inspector_has(inspector, 43, 31, "GL_ARB_compute_shader") &&
           gl_inspector_has(inspector, 43, 31, "GL_ARB_shader_storage_buffer_object") &&
           (aspect != GL_STENCIL ||
            gl_inspector_has(inspector, 43, 31, "GL_ARB_stencil_texturing")) &&
           !would_be_counted(inspector);
}

/* What running a program of ours displaces. */
struct displaced {
    GLuint sampler, storage, indexed_storage;
    GLint64 start, size;
};

static void save(struct displaced *saved)
{
    GLint64 indexed = 0;
    saved->sampler = (GLuint)gl_state_integer(GL_SAMPLER_BINDING);
    saved->storage = gl_buffer_to_restore(GL_SHADER_STORAGE_BUFFER_BINDING);
    GL_REAL(glGetInteger64i_v)(GL_SHADER_STORAGE_BUFFER_BINDING, 0, &indexed);
    GL_REAL(glGetInteger64i_v)(GL_SHADER_STORAGE_BUFFER_START, 0, &saved->start);
    GL_REAL(glGetInteger64i_v)(GL_SHADER_STORAGE_BUFFER_SIZE, 0, &saved->size);
    saved->indexed_storage = GL_REAL(glIsBuffer)((GLuint)indexed) ? (GLuint)indexed : 0;
}

static void restore(const struct displaced *saved, GLuint unit)
{
    const GLenum target = GL_SHADER_STORAGE_BUFFER;
    if (saved->size)
        GL_REAL(glBindBufferRange)(target, 0, saved->indexed_storage, saved->start, saved->size);
    else
        GL_REAL(glBindBufferBase)(target, 0, saved->indexed_storage);
    GL_REAL(glBindBuffer)(target, saved->storage);
    GL_REAL(glBindSampler)(unit, saved->sampler);
}

static bool run(GLuint program, const struct gl_image *image, size_t channels, int sample,
                uint32_t *wide)
{
    const GLenum target = GL_SHADER_STORAGE_BUFFER;
    size_t count = (size_t)image->width * (size_t)image->height;
    GLsizeiptr size = (GLsizeiptr)(count * TEXEL_BYTES);
    GLint face = gl_texture_target_of(image->target) == GL_TEXTURE_CUBE_MAP
                     ? (GLint)(image->target - GL_TEXTURE_CUBE_MAP_POSITIVE_X)
                     : 0;
    GLint place = GL_REAL(glGetUniformLocation)(program, "place");
    GLuint across = (GLuint)image->width / GROUP_SIDE + 1;
    GL_REAL(glBufferData)(target, size, NULL, GL_STREAM_READ);
    for (GLint layer = 0; layer < image->depth; layer++) {
        GL_REAL(glUniform4i)(place, image->width, image->height, layer + face, sample);
        GL_REAL(glDispatchCompute)(across, (GLuint)image->height / GROUP_SIDE + 1, 1);
        GL_REAL(glMemoryBarrier)(GL_BUFFER_UPDATE_BARRIER_BIT);
        const uint32_t *texels = GL_REAL(glMapBufferRange)(target, 0, size, GL_MAP_READ_BIT);
        if (!texels)
            return false;
        for (size_t i = 0; i < count; i++, wide += channels)
            memcpy(wide, texels + 4 * i, channels * sizeof *wide);
        GL_REAL(glUnmapBuffer)(target);
    }
    return true;
}

struct texture_change {
    GLenum pname;
    GLint value;
    bool applies;
};

/* Doing so again undoes it. */
static void exchange(GLenum target, struct texture_change *changes, size_t count)
{
    for (struct texture_change *change = changes; change < changes + count; change++) {
        GLint before = change->value;
        if (change->applies)
            GL_REAL(glGetTexParameteriv)(target, change->pname, &before);
        if (before != change->value)
            GL_REAL(glTexParameteri)(target, change->pname, change->value);
        change->value = before;
    }
}

static GLuint make_sampler(const struct gl_inspector *inspector, const struct gl_image *image)
{
    GLuint sampler;
    GL_REAL(glGenSamplers)(1, &sampler);
    GL_REAL(glSamplerParameteri)(sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    GL_REAL(glSamplerParameteri)(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    /* Samples are put back by drawing, which encodes them. */
    if (gl_inspector_has(inspector, NEVER, NEVER, "GL_EXT_texture_sRGB_decode") && !image->samples)
        GL_REAL(glSamplerParameteri)(sampler, GL_TEXTURE_SRGB_DECODE_EXT, GL_SKIP_DECODE_EXT);
    return sampler;
}

bool gl_image_fetch(struct gl_inspector *inspector, const struct gl_image *image, GLenum aspect,
                    int sample, uint32_t *wide)
{
    GLenum target = gl_texture_target_of(image->target);
    GLenum type = gl_image_wide_transfer(image, aspect).type;
    struct gl_displaced_program theirs;
    if (!can_fetch(inspector, aspect) || !gl_program_displace(inspector, &theirs))
        return false;
    GLuint program = build(&inspector->caps, target, type);
    if (!program) {
        gl_program_reinstate(&theirs);
        return false;
    }
    struct texture_change changes[] = {
        {GL_TEXTURE_BASE_LEVEL, image->level, !image->samples},
        {GL_TEXTURE_MAX_LEVEL, image->level, !image->samples},
        {GL_TEXTURE_SWIZZLE_R, GL_RED, true},
        {GL_TEXTURE_SWIZZLE_G, GL_GREEN, true},
        {GL_TEXTURE_SWIZZLE_B, GL_BLUE, true},
        {GL_TEXTURE_SWIZZLE_A, GL_ALPHA, true},
        {GL_DEPTH_STENCIL_TEXTURE_MODE, aspect == GL_DEPTH ? GL_DEPTH_COMPONENT : GL_STENCIL_INDEX,
         gl_image_is_packed(image) &&
             gl_inspector_has(inspector, 43, 31, "GL_ARB_stencil_texturing")}};
    struct gl_borrowed_texture borrowed = gl_texture_borrow(inspector, target, image->name);
    struct displaced displaced = {0};
    save(&displaced);
    exchange(target, changes, sizeof changes / sizeof *changes);

    GLuint unit = inspector->spare_unit - GL_TEXTURE0, buffer;
    GLuint sampler = make_sampler(inspector, image);
    GL_REAL(glBindSampler)(unit, sampler);
    GL_REAL(glGenBuffers)(1, &buffer);
    GL_REAL(glBindBufferBase)(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    GL_REAL(glUseProgram)(program);
    GL_REAL(glUniform1i)(GL_REAL(glGetUniformLocation)(program, "image"), (GLint)unit);
    bool fetched = run(program, image, aspect == GL_COLOR ? 4 : 1, sample, wide);

    exchange(target, changes, sizeof changes / sizeof *changes);
    restore(&displaced, unit);
    gl_program_reinstate(&theirs);
    gl_texture_give_back(borrowed);
    GL_REAL(glDeleteBuffers)(1, &buffer);
    GL_REAL(glDeleteSamplers)(1, &sampler);
    GL_REAL(glDeleteProgram)(program);
    return fetched;
}
