/* The state of the current context as JSON, in the shape that docs/state.md gives. */
#ifndef REPLAY_INSPECT_READING_H
#define REPLAY_INSPECT_READING_H

#include <json.h>

#include "gl/inspect/parameters.h"
#include "gl/ledger.h"
#include "inspect/views.h"

struct reading {
    struct replay *replay;
    struct gl_inspector *inspector;
    const struct trace_group *enums;
    /* Adds to an entry what is wanted of the pixels. The stem is fit to name a file. */
    void (*show_texture)(struct reading *reading, json_object *entry, const char *stem,
                         const struct gl_image *base);
    void (*show_target)(struct reading *reading, json_object *entry,
                        const struct replay_target *target);
    bool reads_contents; /* of buffers */
    /* If not NULL: the parameters' last values, and only those that have changed are listed. */
    struct map *last_parameters;
    /* What the parameters and the program have told, for the parts that follow them. */
    struct binding *bindings;
    size_t binding_count, binding_capacity;
};

/* A place for a texture, a sampler or a buffer that holds one, is enabled or is read. */
struct binding {
    enum gl_kind kind;
    GLenum target; /* GL_IMAGE_BINDING_NAME for an image unit */
    int index;
    GLuint name;
    bool is_enabled; /* for fixed-function texturing */
    int64_t offset, size;
    json_object *uniforms; /* the names of the samplers that read it, or NULL */
};

/* Makes one if there is none. NULL if memory ran out. */
struct binding *reading_binding(struct reading *reading, enum gl_kind kind, GLenum target,
                                int index);

/* Each adds its members to the state, and needs those before it. */
void reading_add_parameters(struct reading *reading, json_object *state);
void reading_add_program(struct reading *reading, json_object *state);
void reading_add_textures(struct reading *reading, json_object *state);
void reading_add_attachments(struct reading *reading, json_object *state);
void reading_add_buffers(struct reading *reading, json_object *state);

/* Of a texture or a sampler. */
void reading_add_object_parameters(struct reading *reading, json_object *entry, enum gl_scope scope,
                                   GLuint object);
/* The arrays that are enabled, or that the program reads. inputs has their names by location. */
void reading_add_attributes(struct reading *reading, json_object *state, json_object *inputs);

#endif
