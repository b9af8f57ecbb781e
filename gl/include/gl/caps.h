/*
 * What a context can do. A call or an enum that a context lacks raises a GL error, which the
 * program would see, so whoever makes a call of their own asks here first.
 */
#ifndef GL_CAPS_H
#define GL_CAPS_H

#include <stdbool.h>

/* Each flag is set by the version that made the feature core, or by an extension that gives it. */
struct gl_caps {
    bool es;
    unsigned version; /* 33 for 3.3; 0 if no context was current */
    bool legacy;      /* desktop GL with Begin..End, display lists and attribute stacks */

    bool vertex_buffers;
    bool pixel_buffers;
    bool copy_buffers;
    bool draw_indirect;
    bool query_buffers;
    bool uniform_buffers;
    bool storage_buffers;
    bool atomic_counters;
    bool texture_buffers;
    bool transform_feedback;
    bool feedback_objects;
    bool compute_shaders;
    bool indirect_parameters;
    bool program_pipelines;
    bool program_interfaces;
    bool map_buffer_range;
    bool buffer_storage;
    bool vertex_array_objects;
    bool vertex_attrib_binding;
    bool instanced_arrays;
    bool integer_attribs;
    bool primitive_restart;       /* with an index that the program chooses */
    bool primitive_restart_fixed; /* with the type's highest value */
    bool shaders;
    bool framebuffer_objects;
    bool read_framebuffer; /* bound apart from the draw framebuffer */
    bool direct_state_access;
    bool sync_objects;

    bool unpack_subimage; /* row length, skipped rows and skipped pixels */
    bool pack_subimage;
    bool unpack_images; /* image height and skipped images */
    bool pack_images;
    bool compressed_pixel_storage;

    bool elapsed_queries;
    bool timestamp_queries;
    bool disjoint_queries; /* the timer queries are those of EXT_disjoint_timer_query */

    bool llvmpipe;
    bool renders_on_cpu; /* llvmpipe or softpipe, also beneath zink */

    /* NULL, unless the holder of these caps follows the modes; see pixel_store.h. */
    struct gl_pixel_store *pixel_store;
};

/* Of the current context, which must not be between glBegin and glEnd. Raises no GL error. */
void gl_caps_read(struct gl_caps *caps);
/* For an extension with no flag above. It asks the current context, so keep the answer. */
bool gl_caps_has_extension(const struct gl_caps *caps, const char *name);

#endif
