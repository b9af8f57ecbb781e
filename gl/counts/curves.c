/* Evaluators and paths. */
#include "gl/counts.h"

#include "gl/state.h"

/* Indexed from GL_MAP1_COLOR_4 or GL_MAP2_COLOR_4. */
static const int map_components[] = {4, 1, 3, 1, 2, 3, 4, 3, 4};

static int map_dimensions(GLenum target)
{
    if (target >= GL_MAP1_COLOR_4 && target <= GL_MAP1_VERTEX_4)
        return 1;
    return target >= GL_MAP2_COLOR_4 && target <= GL_MAP2_VERTEX_4 ? 2 : 0;
}

int64_t gl_count_map_components(GLenum target)
{
    int dimensions = map_dimensions(target);
    if (!dimensions)
        return GL_COUNT_NONE;
    return map_components[target - (dimensions == 1 ? GL_MAP1_COLOR_4 : GL_MAP2_COLOR_4)];
}

int64_t gl_count_map_points(int64_t components, int64_t u_stride, int64_t u_order, int64_t v_stride,
                            int64_t v_order)
{
    if (components < 1 || u_order < 1 || v_order < 1 || u_stride < components ||
        (v_order > 1 && v_stride < components))
        return GL_COUNT_NONE;
    return (u_order - 1) * u_stride + (v_order - 1) * v_stride + components;
}

int64_t gl_count_map_query(const struct gl_caps *caps, GLenum target, GLenum query)
{
    int64_t dimensions = map_dimensions(target);
    if (!dimensions || !caps || !caps->legacy)
        return GL_COUNT_NONE;
    if (query == GL_ORDER)
        return dimensions;
    if (query == GL_DOMAIN)
        return 2 * dimensions;
    if (query != GL_COEFF)
        return GL_COUNT_NONE;
    GLint orders[2] = {1, 1};
    GL_REAL(glGetMapiv)(target, GL_ORDER, orders);
    return gl_count_map_components(target) * orders[0] * orders[1];
}

int64_t gl_count_path_transforms(int64_t paths, GLenum transform)
{
    switch (transform) {
    case GL_NONE:
        return 0;
    case GL_TRANSLATE_X_NV:
    case GL_TRANSLATE_Y_NV:
        return paths;
    case GL_TRANSLATE_2D_NV:
        return paths * 2;
    case GL_TRANSLATE_3D_NV:
        return paths * 3;
    case GL_AFFINE_2D_NV:
    case GL_TRANSPOSE_AFFINE_2D_NV:
        return paths * 6;
    case GL_AFFINE_3D_NV:
    case GL_TRANSPOSE_AFFINE_3D_NV:
        return paths * 12;
    default:
        return GL_COUNT_NONE;
    }
}

int64_t gl_count_path_coefficients(GLenum mode, int64_t components)
{
    switch (mode) {
    case GL_NONE:
        return 0;
    case GL_CONSTANT:
        return components;
    case GL_OBJECT_LINEAR:
    case GL_PATH_OBJECT_BOUNDING_BOX_NV:
        return components * 3;
    case GL_EYE_LINEAR:
        return components * 4;
    default:
        return GL_COUNT_NONE;
    }
}
