/* How many values go with a parameter's name. */
#include "gl/counts.h"

#include "gl/state.h"

static bool has_two(GLenum pname)
{
    switch (pname) {
    case GL_DEPTH_RANGE:
    case GL_DEPTH_BOUNDS_EXT:
    case GL_MAX_VIEWPORT_DIMS:
    case GL_VIEWPORT_BOUNDS_RANGE:
    case GL_POLYGON_MODE:
    case GL_POINT_SIZE_RANGE:
    case GL_LINE_WIDTH_RANGE:
    case GL_ALIASED_POINT_SIZE_RANGE:
    case GL_ALIASED_LINE_WIDTH_RANGE:
    case GL_MULTISAMPLE_LINE_WIDTH_RANGE:
    case GL_MAP1_GRID_DOMAIN:
    case GL_MAP2_GRID_SEGMENTS:
    case GL_PATCH_DEFAULT_INNER_LEVEL:
    case GL_SAMPLE_POSITION:
    case GL_PROGRAMMABLE_SAMPLE_LOCATION_ARB:
    case GL_CONSERVATIVE_RASTER_DILATE_RANGE_NV:
    case GL_POST_TEXTURE_FILTER_BIAS_RANGE_SGIX:
    case GL_POST_TEXTURE_FILTER_SCALE_RANGE_SGIX:
    case GL_TEXTURE_CLIPMAP_CENTER_SGIX:
    case GL_TEXTURE_CLIPMAP_OFFSET_SGIX:
        return true;
    default:
        return false;
    }
}

static bool has_three(GLenum pname)
{
    switch (pname) {
    case GL_CURRENT_NORMAL:
    case GL_SPOT_DIRECTION:
    case GL_COLOR_INDEXES:
    case GL_POINT_DISTANCE_ATTENUATION:
    case GL_COMPUTE_WORK_GROUP_SIZE:
    case GL_MESH_WORK_GROUP_SIZE_NV:
    case GL_TASK_WORK_GROUP_SIZE_NV:
    case GL_CURRENT_TANGENT_EXT:
    case GL_CURRENT_BINORMAL_EXT:
    case GL_SPRITE_AXIS_SGIX:
    case GL_SPRITE_TRANSLATION_SGIX:
    case GL_TEXTURE_CLIPMAP_VIRTUAL_DEPTH_SGIX:
    case GL_CONST_EYE_NV:
        return true;
    default:
        return false;
    }
}

static bool is_color(GLenum pname)
{
    switch (pname) {
    case GL_AMBIENT:
    case GL_DIFFUSE:
    case GL_SPECULAR:
    case GL_EMISSION:
    case GL_AMBIENT_AND_DIFFUSE:
    case GL_LIGHT_MODEL_AMBIENT:
    case GL_FRAGMENT_LIGHT_MODEL_AMBIENT_SGIX:
    case GL_FOG_COLOR:
    case GL_BLEND_COLOR:
    case GL_TEXTURE_BORDER_COLOR:
    case GL_TEXTURE_ENV_COLOR:
    case GL_CONVOLUTION_BORDER_COLOR:
    case GL_CURRENT_COLOR:
    case GL_CURRENT_SECONDARY_COLOR:
    case GL_CURRENT_RASTER_COLOR:
    case GL_CURRENT_RASTER_SECONDARY_COLOR:
    case GL_COLOR_CLEAR_VALUE:
    case GL_ACCUM_CLEAR_VALUE:
    case GL_COLOR_WRITEMASK:
    case GL_TEXTURE_COLOR_WRITEMASK_SGIS:
    case GL_TEXTURE_SWIZZLE_RGBA:
    case GL_COLOR_TABLE_SCALE:
    case GL_COLOR_TABLE_BIAS:
    case GL_CONVOLUTION_FILTER_SCALE:
    case GL_CONVOLUTION_FILTER_BIAS:
    case GL_POST_TEXTURE_FILTER_BIAS_SGIX:
    case GL_POST_TEXTURE_FILTER_SCALE_SGIX:
    case GL_CONSTANT_COLOR0_NV:
    case GL_CONSTANT_COLOR1_NV:
    case GL_TEXTURE_BORDER_VALUES_NV:
        return true;
    default:
        return false;
    }
}

static bool has_four(GLenum pname)
{
    switch (pname) {
    case GL_POSITION:
    case GL_OBJECT_PLANE:
    case GL_EYE_PLANE:
    case GL_CURRENT_TEXTURE_COORDS:
    case GL_CURRENT_RASTER_TEXTURE_COORDS:
    case GL_CURRENT_RASTER_POSITION:
    case GL_CURRENT_VERTEX_ATTRIB:
    case GL_VIEWPORT:
    case GL_SCISSOR_BOX:
    case GL_SCISSOR_BOX_EXCLUSIVE_NV:
    case GL_WINDOW_RECTANGLE_EXT:
    case GL_TEXTURE_CROP_RECT_OES:
    case GL_MAP2_GRID_DOMAIN:
    case GL_PATCH_DEFAULT_OUTER_LEVEL:
    case GL_BUMP_ROT_MATRIX_ATI:
    case GL_OFFSET_TEXTURE_MATRIX_NV:
    case GL_CULL_MODES_NV:
    case GL_CULL_VERTEX_EYE_POSITION_EXT:
    case GL_CULL_VERTEX_OBJECT_POSITION_EXT:
    case GL_REFERENCE_PLANE_EQUATION_SGIX:
    case GL_FOG_OFFSET_VALUE_SGIX:
    case GL_PATH_OBJECT_BOUNDING_BOX_NV:
    case GL_PATH_FILL_BOUNDING_BOX_NV:
    case GL_PATH_STROKE_BOUNDING_BOX_NV:
        return true;
    default:
        return is_color(pname);
    }
}

int64_t gl_count_pname(GLenum pname)
{
    switch (pname) {
    case GL_MODELVIEW_MATRIX:
    case GL_PROJECTION_MATRIX:
    case GL_TEXTURE_MATRIX:
    case GL_COLOR_MATRIX:
    case GL_TRANSPOSE_MODELVIEW_MATRIX:
    case GL_TRANSPOSE_PROJECTION_MATRIX:
    case GL_TRANSPOSE_TEXTURE_MATRIX:
    case GL_TRANSPOSE_COLOR_MATRIX:
    case GL_CURRENT_MATRIX_ARB:
    case GL_TRANSPOSE_CURRENT_MATRIX_ARB:
    case GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES:
    case GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES:
    case GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES:
    case GL_MODELVIEW1_MATRIX_EXT:
    case GL_PATH_GEN_COEFF_NV:
        return 16;
    case GL_DEVICE_UUID_EXT:
    case GL_DRIVER_UUID_EXT:
        return GL_UUID_SIZE_EXT;
    case GL_DEVICE_LUID_EXT:
        return GL_LUID_SIZE_EXT;
    case GL_PRIMITIVE_BOUNDING_BOX:
        return 8;
    case GL_RENDERBUFFER_FREE_MEMORY_ATI:
    case GL_TEXTURE_FREE_MEMORY_ATI:
    case GL_VBO_FREE_MEMORY_ATI:
        return 4;
    default:
        if (has_four(pname))
            return 4;
        return has_three(pname) ? 3 : 1 + has_two(pname);
    }
}

static int64_t length_if(bool exists, GLenum length_pname)
{
    return exists ? gl_state_integer(length_pname) : GL_COUNT_NONE;
}

int64_t gl_count_state(const struct gl_caps *caps, GLenum pname)
{
    switch (pname) {
    case GL_COMPRESSED_TEXTURE_FORMATS:
        return length_if(gl_state_has(caps, 13, 10, NULL), GL_NUM_COMPRESSED_TEXTURE_FORMATS);
    case GL_PROGRAM_BINARY_FORMATS:
        return length_if(gl_state_has(caps, 41, 30, "GL_ARB_get_program_binary") ||
                             gl_state_has(caps, 41, 30, "GL_OES_get_program_binary"),
                         GL_NUM_PROGRAM_BINARY_FORMATS);
    case GL_SHADER_BINARY_FORMATS:
        return length_if(gl_state_has(caps, 41, 20, "GL_ARB_ES2_compatibility"),
                         GL_NUM_SHADER_BINARY_FORMATS);
    default:
        return gl_count_pname(pname);
    }
}

int64_t gl_count_pixel_map(const struct gl_caps *caps, GLenum map)
{
    bool exists = caps && caps->legacy && map >= GL_PIXEL_MAP_I_TO_I && map <= GL_PIXEL_MAP_A_TO_A;
    return length_if(exists, map - GL_PIXEL_MAP_I_TO_I + GL_PIXEL_MAP_I_TO_I_SIZE);
}

int64_t gl_count_clear_value(GLenum buffer)
{
    if (buffer == GL_COLOR)
        return 4;
    return buffer == GL_DEPTH || buffer == GL_STENCIL ? 1 : GL_COUNT_NONE;
}

int64_t gl_count_format_query(GLenum pname, int64_t room)
{
    bool is_list = pname == GL_SAMPLES || pname == GL_TILING_TYPES_EXT ||
                   (pname >= GL_VIRTUAL_PAGE_SIZE_X_ARB && pname <= GL_VIRTUAL_PAGE_SIZE_Z_ARB);
    return is_list || room < 1 ? room : 1;
}

int64_t gl_count_renderer_query(int attribute)
{
    if (attribute == GLX_RENDERER_VERSION_MESA)
        return 3;
    return 1 + (attribute >= GLX_RENDERER_OPENGL_CORE_PROFILE_VERSION_MESA &&
                attribute <= GLX_RENDERER_OPENGL_ES2_PROFILE_VERSION_MESA);
}

/* Three values for each sample of each pixel that one invocation covers. */
int64_t gl_count_sample_order(GLenum rate, int64_t samples)
{
    static const int pixels[] = {2, 2, 4, 8, 8, 16};
    GLenum place = rate - GL_SHADING_RATE_1_INVOCATION_PER_1X2_PIXELS_NV;
    return place < sizeof pixels / sizeof *pixels ? samples * pixels[place] * 3 : GL_COUNT_NONE;
}
