/*
 * Shadow state: the tracer's one record of what a context and its share group hold. Each query
 * stops a threaded driver, so hooks follow the calls instead.
 *
 * GL refuses some calls, and we may not ask whether it did. A hook therefore stores what a call
 * asked for only if GL must accept it. Otherwise the value becomes unsure, and whoever next needs
 * it asks the driver.
 */
#ifndef WRAPPERS_SHADOW_STATE_H
#define WRAPPERS_SHADOW_STATE_H

#include <pthread.h>

#include "collections/map.h"
#include "gl/bindings.h"
#include "gl/indices.h"
#include "gl/pixel_store.h"
#include "schema/arrays.h"

/* A binding's buffer. Names are reused, so a serial number tells which bearer of the name it is. */
struct shadow_ref {
    GLuint name;
    uint32_t serial;
};

#define SHADOW_SERIAL_UNSURE UINT32_MAX
#define SHADOW_SERIAL_DELETED (UINT32_MAX - 1) /* and yet bound */
#define SHADOW_UNSURE ((struct shadow_ref){0, SHADOW_SERIAL_UNSURE})

#define SHADOW_SIZE_UNSURE (-1)
#define SHADOW_TO_THE_END INT64_MAX

struct shadow_buffer {
    uint32_t serial;
    bool may_be_immutable;
    bool refuses_updates;    /* its storage is immutable and not dynamic */
    bool is_shader_writable; /* it has been bound where a shader can write */
    int64_t size;
    /* The rest is capture's to make and free. */
    struct capture_mapping *mapping;
    char *contents;
    bool feeds_draws;
    bool was_just_written; /* in a way that `contents` could not follow */
};

/* One with a negative offset or size is empty. */
struct shadow_range {
    struct shadow_ref buffer;
    int64_t offset;
    int64_t size;
};

/* The bindings by index of one target. */
struct shadow_ranges {
    GLuint limit;
    GLuint used; /* none from here on has ever been bound */
    GLint alignment;
    struct shadow_indexed {
        struct shadow_range range;
        bool has_moved; /* since capture last cleared this */
    } * bound;
};

/* Each array of a vertex array object has a slot, and a bit in its masks. */
enum shadow_slot {
    SHADOW_GENERIC,
    SHADOW_VERTEX = 32,
    SHADOW_NORMAL,
    SHADOW_COLOR,
    SHADOW_SECONDARY_COLOR,
    SHADOW_FOG_COORD,
    SHADOW_INDEX,
    SHADOW_EDGE_FLAG,
    SHADOW_POINT_SIZE,
    SHADOW_TEX_COORD, /* and one more for each further unit */
    SHADOW_SLOT_COUNT = 64
};

struct shadow_format {
    int32_t size;
    GLenum type;
    uint32_t variety;
    uint32_t relative_offset;
};

/* An attribute, and the vertex buffer binding point of the same number. */
struct shadow_attribute {
    struct shadow_format format;
    uint32_t binding;
    uint32_t stride;
    uint32_t divisor;
    struct shadow_ref buffer;
    uintptr_t offset;
};

struct shadow_vertex_array {
    GLuint name;
    bool exists; /* a name from glGenVertexArrays has no object until it is bound */
    struct shadow_ref elements;
    uint64_t enabled;
    uint64_t maybe_client;
    /* The last format given has not been looked up among the accepted; and it came with a pointer.
     */
    uint64_t unchecked;
    uint64_t unchecked_pointers;
    uint64_t unsure_enabled;
    uint64_t unsure_formats;
    uint64_t unsure_bindings;
    unsigned count; /* later attributes are as GL made them */
    struct shadow_attribute *attributes;
};

/* An enabled array as a draw reads it. */
struct shadow_array {
    struct array_layout layout; /* its stride is 0 only if all vertices share one item */
    uint32_t item_size;
    uint32_t divisor;
    struct shadow_ref buffer; /* a name of 0 for client memory */
    uintptr_t pointer;
};

struct shadow_arrays {
    bool has_client;
    unsigned count;
    struct shadow_array enabled[SHADOW_SLOT_COUNT];
};

/* What glPushClientAttrib can save, but for buffer bindings and the vertex array object. */
struct shadow_client {
    struct gl_pixel_store pixel_store;
    GLuint unit; /* of glClientActiveTexture */
    bool is_unit_unsure;
    struct gl_restart restart;
    bool is_restart_unsure;
};

/* The objects that are known by name alone. */
enum shadow_named {
    SHADOW_PROGRAM,
    SHADOW_PIPELINE,
    SHADOW_FRAMEBUFFER,
    SHADOW_VERTEX_ASSEMBLY,
    SHADOW_FRAGMENT_ASSEMBLY,
    SHADOW_NAMED_COUNT
};

/* The state that a display list can change. */
enum shadow_listed {
    SHADOW_LISTS_PROGRAMS = 1,
    SHADOW_LISTS_ARRAYS = 2,
    SHADOW_LISTS_FEEDBACK = 4,
    SHADOW_LISTS_TEXTURES = 8
};

/* GL asks no driver for a deeper stack of debug groups. */
#define SHADOW_GROUP_DEPTH 64

struct shadow_groups {
    size_t depth; /* may pass SHADOW_GROUP_DEPTH; those labels are not kept */
    bool are_used;
    /* The net effect of the calls that were not recorded: first pops, then pushes. */
    size_t unrecorded_pops;
    size_t unrecorded_pushes;
    struct shadow_label {
        char *text;
        size_t capacity;
    } labels[SHADOW_GROUP_DEPTH];
};

#define SHADOW_CACHED_NAMES 1024
#define SHADOW_TEXTURE_UNITS 32

struct shadow_context {
    bool is_following; /* not in the frames mode, nor between glBegin and glEnd */
    bool is_in_block;
    bool is_compiling;
    bool was_seen_created;
    unsigned lock_depth;

    struct shadow_vertex_array *vertex_array; /* NULL if unsure */
    uint32_t existing_bindings;               /* a bit for each enum gl_binding */
    uint64_t existing_slots;
    struct shadow_ref bound[GL_BINDING_COUNT]; /* but for the element buffer */
    struct shadow_client client;

    /* As the program last asked, and a bit for each that it did so for while nothing was recorded.
     */
    GLuint names[SHADOW_NAMED_COUNT];
    unsigned unrecorded_names;
    bool is_program_unsure;
    bool is_pipeline_unsure;

    GLuint texture_unit; /* SHADOW_TEXTURE_UNITS or more if unsure */
    uint32_t known_buffer_textures;
    GLuint buffer_textures[SHADOW_TEXTURE_UNITS];
    GLint texel_alignment; /* 0 until it is asked for */

    struct shadow_ranges ranges[GL_INDEXED_BINDING_COUNT];
    int64_t largest_uniform_block;
    GLuint feedback;
    bool is_feedback_unsure;
    bool may_feed_back;
    bool is_feeding_unsure;

    struct map vertex_arrays;     /* of pointers */
    uint32_t vertex_array_deaths; /* counts deletions */
    struct map accepted_formats;  /* those that the driver was seen to hold */
    struct map feedbacks;         /* the bindings of those that are not bound */
    struct map pipelines;
    struct shadow_saved *saved; /* the top of the client attribute stack */
    struct shadow_saved *spare_saved;
    GLint saved_limit;
    bool is_stack_unsure; /* the driver's may hold more, below ours */

    struct gl_caps caps; /* the context's, with our pixel storage modes */
    struct shadow_arrays *arrays;
    struct shadow_groups groups;

    /* Spares a bind the group's lock. Good while the group has had no more deaths. */
    uint32_t buffer_deaths;
    struct shadow_cached_name {
        struct shadow_ref ref;
        bool is_shader_writable;
    } cached_names[SHADOW_CACHED_NAMES];
};

struct shadow_group {
    _Atomic uint32_t buffer_deaths;
    _Atomic unsigned listed; /* of enum shadow_listed */
    _Atomic bool has_resident_handles;

    pthread_mutex_t lock;
    uint32_t last_serial;
    struct map buffers;
    struct map programs;
    struct map buffer_textures; /* of struct shadow_range, by texture */
    _Atomic bool has_buffer_textures;
};

#endif
