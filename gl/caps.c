#include "gl/caps.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "gl/state.h"

#define NEVER GL_STATE_NEVER

struct feature {
    size_t flag;
    unsigned desktop_version;
    unsigned es_version;
    const char *desktop_extensions; /* parted by spaces */
    const char *es_extensions;
};

#define FLAG(name) offsetof(struct gl_caps, name)

static const struct feature features[] = {
    {FLAG(vertex_buffers), 15, 11, "GL_ARB_vertex_buffer_object", ""},
    {FLAG(pixel_buffers), 21, 30, "GL_ARB_pixel_buffer_object GL_EXT_pixel_buffer_object",
     "GL_NV_pixel_buffer_object"},
    {FLAG(copy_buffers), 31, 30, "GL_ARB_copy_buffer", "GL_NV_copy_buffer"},
    {FLAG(draw_indirect), 40, 31, "GL_ARB_draw_indirect", ""},
    {FLAG(query_buffers), 44, NEVER, "GL_ARB_query_buffer_object GL_AMD_query_buffer_object", ""},
    {FLAG(uniform_buffers), 31, 30, "GL_ARB_uniform_buffer_object", ""},
    {FLAG(storage_buffers), 43, 31, "GL_ARB_shader_storage_buffer_object", ""},
    {FLAG(atomic_counters), 42, 31, "GL_ARB_shader_atomic_counters", ""},
    {FLAG(texture_buffers), 31, 32, "GL_ARB_texture_buffer_object",
     "GL_OES_texture_buffer GL_EXT_texture_buffer"},
    {FLAG(transform_feedback), 30, 30, "GL_EXT_transform_feedback", ""},
    {FLAG(feedback_objects), 40, 30, "GL_ARB_transform_feedback2", ""},
    {FLAG(compute_shaders), 43, 31, "GL_ARB_compute_shader", ""},
    {FLAG(indirect_parameters), 46, NEVER, "GL_ARB_indirect_parameters", ""},
    {FLAG(program_pipelines), 41, 31, "GL_ARB_separate_shader_objects",
     "GL_EXT_separate_shader_objects"},
    {FLAG(program_interfaces), 43, 31, "GL_ARB_program_interface_query", ""},
    {FLAG(map_buffer_range), 30, 30, "GL_ARB_map_buffer_range", "GL_EXT_map_buffer_range"},
    {FLAG(buffer_storage), 44, NEVER, "GL_ARB_buffer_storage", "GL_EXT_buffer_storage"},
    {FLAG(vertex_array_objects), 30, 30, "GL_ARB_vertex_array_object GL_APPLE_vertex_array_object",
     "GL_OES_vertex_array_object"},
    {FLAG(vertex_attrib_binding), 43, 31, "GL_ARB_vertex_attrib_binding", ""},
    {FLAG(instanced_arrays), 33, 30, "GL_ARB_instanced_arrays",
     "GL_EXT_instanced_arrays GL_ANGLE_instanced_arrays GL_NV_instanced_arrays"},
    {FLAG(integer_attribs), 30, 30, "GL_EXT_gpu_shader4", ""},
    {FLAG(primitive_restart), 31, NEVER, "", ""},
    {FLAG(primitive_restart_fixed), 43, 30, "GL_ARB_ES3_compatibility", ""},
    {FLAG(shaders), 20, 20, "", ""},
    {FLAG(framebuffer_objects), 30, 20, "GL_ARB_framebuffer_object GL_EXT_framebuffer_object",
     "GL_OES_framebuffer_object"},
    {FLAG(read_framebuffer), 30, 30, "GL_ARB_framebuffer_object GL_EXT_framebuffer_blit",
     "GL_NV_framebuffer_blit GL_ANGLE_framebuffer_blit"},
    {FLAG(direct_state_access), 45, NEVER, "GL_ARB_direct_state_access", ""},
    {FLAG(sync_objects), 32, 30, "GL_ARB_sync", ""},
    {FLAG(unpack_subimage), 10, 30, "", "GL_EXT_unpack_subimage"},
    {FLAG(pack_subimage), 10, 30, "", "GL_NV_pack_subimage"},
    {FLAG(unpack_images), 12, 30, "GL_EXT_texture3D", ""},
    {FLAG(pack_images), 12, NEVER, "GL_EXT_texture3D", ""},
    {FLAG(compressed_pixel_storage), 42, NEVER, "GL_ARB_compressed_texture_pixel_storage", ""},
    {FLAG(elapsed_queries), 33, NEVER, "GL_ARB_timer_query GL_EXT_timer_query",
     "GL_EXT_disjoint_timer_query"},
    {FLAG(timestamp_queries), 33, NEVER, "GL_ARB_timer_query", "GL_EXT_disjoint_timer_query"},
    {FLAG(disjoint_queries), NEVER, NEVER, "", "GL_EXT_disjoint_timer_query"},
};

#define FEATURE_COUNT (sizeof features / sizeof *features)

static bool list_has(const char *list, const char *word, size_t length)
{
    for (const char *at = list; *at; at += strspn(at, " ")) {
        size_t own_length = strcspn(at, " ");
        if (own_length == length && memcmp(at, word, length) == 0)
            return true;
        at += own_length;
    }
    return false;
}

/* Returns true to stop. */
typedef bool extension_visitor(void *data, const char *name, size_t length);

static bool visit_extensions(const struct gl_caps *caps, extension_visitor *visit, void *data)
{
    /* A core profile refuses glGetString(GL_EXTENSIONS). */
    if (caps->version >= 30 && GL_REAL(glGetStringi)) {
        GLint count = gl_state_integer(GL_NUM_EXTENSIONS);
        for (GLint i = 0; i < count; i++) {
            const char *name = (const char *)GL_REAL(glGetStringi)(GL_EXTENSIONS, (GLuint)i);
            if (name && visit(data, name, strlen(name)))
                return true;
        }
        return false;
    }
    const char *at = (const char *)GL_REAL(glGetString)(GL_EXTENSIONS);
    for (; at && *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (visit(data, at, length))
            return true;
        at += length;
    }
    return false;
}

static bool is_named(void *wanted, const char *name, size_t length)
{
    return list_has(wanted, name, length);
}

bool gl_caps_has_extension(const struct gl_caps *caps, const char *name)
{
    return caps->version && visit_extensions(caps, is_named, (void *)name);
}

static void set_flag(struct gl_caps *caps, const struct feature *feature)
{
    *(bool *)((char *)caps + feature->flag) = true;
}

static bool set_extension_flags(void *data, const char *name, size_t length)
{
    struct gl_caps *caps = data;
    for (const struct feature *feature = features; feature < features + FEATURE_COUNT; feature++)
        if (list_has(caps->es ? feature->es_extensions : feature->desktop_extensions, name, length))
            set_flag(caps, feature);
    return false;
}

static bool is_legacy(const struct gl_caps *caps)
{
    if (caps->es)
        return false;
    if (caps->version < 30)
        return true;
    if (gl_state_integer(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT)
        return false;
    if (caps->version == 31)
        return gl_caps_has_extension(caps, "GL_ARB_compatibility");
    return caps->version == 30 ||
           !(gl_state_integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT);
}

static void read_renderer(struct gl_caps *caps)
{
    const char *name = (const char *)GL_REAL(glGetString)(GL_RENDERER);
    caps->llvmpipe = name && strncmp(name, "llvmpipe", strlen("llvmpipe")) == 0;
    caps->renders_on_cpu = name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

void gl_caps_read(struct gl_caps *caps)
{
    *caps = (struct gl_caps){0};
    const char *text = GL_REAL(glGetString) ? (const char *)GL_REAL(glGetString)(GL_VERSION) : NULL;
    unsigned major, minor;
    if (!text || sscanf(text + strcspn(text, "0123456789"), "%2u.%1u", &major, &minor) != 2)
        return;
    caps->es = strncmp(text, "OpenGL ES", strlen("OpenGL ES")) == 0;
    caps->version = major * 10 + minor;
    caps->legacy = is_legacy(caps);
    read_renderer(caps);
    for (const struct feature *feature = features; feature < features + FEATURE_COUNT; feature++)
        if (caps->version >= (caps->es ? feature->es_version : feature->desktop_version))
            set_flag(caps, feature);
    visit_extensions(caps, set_extension_flags, caps);
}
