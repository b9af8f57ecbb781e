/* The size of a texture's level. Asking about a target or level that cannot exist is an error. */
#include "gl/pixels.h"

#include "gl/state.h"

#define CUBE_FACES 6

static bool is_cube_face(GLenum target)
{
    return target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
}

static GLint limit_if(bool exists, GLenum pname)
{
    return exists ? gl_state_integer(pname) : 0;
}

/* Halving this gives the target's levels. 0 if the context cannot read back from it. */
static GLint largest_side(const struct gl_caps *caps, GLenum target)
{
    switch (is_cube_face(target) ? GL_TEXTURE_CUBE_MAP : target) {
    case GL_TEXTURE_1D:
    case GL_TEXTURE_2D:
        return gl_state_integer(GL_MAX_TEXTURE_SIZE);
    case GL_TEXTURE_3D:
        return limit_if(caps->version >= 12, GL_MAX_3D_TEXTURE_SIZE);
    case GL_TEXTURE_CUBE_MAP:
        return limit_if(caps->version >= 13, GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    case GL_TEXTURE_1D_ARRAY:
    case GL_TEXTURE_2D_ARRAY:
        return limit_if(gl_state_has(caps, 30, 30, "GL_EXT_texture_array"), GL_MAX_TEXTURE_SIZE);
    case GL_TEXTURE_CUBE_MAP_ARRAY:
        return limit_if(gl_state_has(caps, 40, 32, "GL_ARB_texture_cube_map_array"),
                        GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    case GL_TEXTURE_RECTANGLE:
        return gl_state_has(caps, 31, GL_STATE_NEVER, "GL_ARB_texture_rectangle");
    default:
        return 0;
    }
}

/* Checks a texture that is given by name, and finds its target if the call gave none. */
static bool find_named(const struct gl_caps *caps, struct gl_texture *texture)
{
    if (!caps->direct_state_access || !GL_REAL(glIsTexture)(texture->unit_or_name))
        return false;
    /* Mesa refuses GL_TEXTURE_TARGET in a compatibility profile. */
    if (caps->legacy)
        return texture->target != GL_NONE && texture->target != GL_TEXTURE_CUBE_MAP;
    GLint target = GL_NONE;
    GL_REAL(glGetTextureParameteriv)(texture->unit_or_name, GL_TEXTURE_TARGET, &target);
    if (texture->target == GL_NONE)
        texture->target = (GLenum)target;
    return texture->target == (GLenum)target ||
           (target == GL_TEXTURE_CUBE_MAP && is_cube_face(texture->target));
}

static bool find(const struct gl_caps *caps, struct gl_texture *texture)
{
    if (texture->way == GL_TEXTURE_IS_NAMED)
        return find_named(caps, texture);
    if (texture->target == GL_TEXTURE_CUBE_MAP)
        return false;
    return texture->way == GL_TEXTURE_IS_BOUND ||
           (caps->version >= 20 && gl_caps_has_extension(caps, "GL_EXT_direct_state_access") &&
            texture->unit_or_name - GL_TEXTURE0 <
                (GLuint)gl_state_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS));
}

static GLint level_integer(struct gl_texture texture, GLint level, GLenum pname)
{
    GLint value = 0;
    GLuint which = texture.unit_or_name;
    if (texture.way == GL_TEXTURE_IS_NAMED)
        GL_REAL(glGetTextureLevelParameteriv)(which, level, pname, &value);
    else if (texture.way == GL_TEXTURE_IS_ON_UNIT)
        GL_REAL(glGetMultiTexLevelParameterivEXT)(which, texture.target, level, pname, &value);
    else
        GL_REAL(glGetTexLevelParameteriv)(texture.target, level, pname, &value);
    return value;
}

static int dimensions(GLenum target)
{
    switch (target) {
    case GL_TEXTURE_1D:
        return 1;
    case GL_TEXTURE_3D:
    case GL_TEXTURE_2D_ARRAY:
    case GL_TEXTURE_CUBE_MAP:
    case GL_TEXTURE_CUBE_MAP_ARRAY:
        return 3;
    default:
        return 2;
    }
}

/* Its width is negative if there is no such level. */
static struct gl_pixel_box level_box(const struct gl_caps *caps, struct gl_texture *texture,
                                     GLint level)
{
    if (!caps || caps->es || level < 0 || level > 30 || !find(caps, texture) ||
        largest_side(caps, texture->target) >> level < 1)
        return gl_pixels_box(1, -1, 1, 1);
    struct gl_pixel_box box =
        gl_pixels_box(dimensions(texture->target), level_integer(*texture, level, GL_TEXTURE_WIDTH),
                      level_integer(*texture, level, GL_TEXTURE_HEIGHT), 1);
    if (texture->target == GL_TEXTURE_CUBE_MAP)
        box.depth = CUBE_FACES;
    else if (box.dimensions == 3)
        box.depth = level_integer(*texture, level, GL_TEXTURE_DEPTH);
    return box;
}

struct gl_pixel_layout gl_pixels_level(const struct gl_caps *caps, struct gl_texture texture,
                                       GLint level, GLenum format, GLenum type)
{
    return gl_pixels_image(caps, GL_PIXELS_PACK, format, type, level_box(caps, &texture, level));
}

struct gl_pixel_layout gl_pixels_compressed_level(const struct gl_caps *caps,
                                                  struct gl_texture texture, GLint level)
{
    struct gl_pixel_box box = level_box(caps, &texture, level);
    int64_t size = -1;
    if (box.width > 0 && caps->version >= 13 &&
        level_integer(texture, level, GL_TEXTURE_COMPRESSED))
        size = level_integer(texture, level, GL_TEXTURE_COMPRESSED_IMAGE_SIZE);
    if (texture.target == GL_TEXTURE_CUBE_MAP)
        size *= CUBE_FACES;
    return gl_pixels_compressed(caps, GL_PIXELS_PACK, size, box);
}
