/*
 * What GL cannot give back, followed from a context's start so that a snapshot can come later.
 *
 * Which names exist, and the targets of textures and queries, are held here. The rest is written
 * to the trace as it happens, in events: the calls that specs/ledger.py marks as kept, and every
 * call that is made while `keeping` is set. That is so during a display list, and for an upload
 * that GLES will not read back.
 *
 * What shows only later, such as the state that glPopAttrib restores, is mended then: by events
 * that follow the call.
 *
 * A host calls the functions below as specs/ledger.py lists them, with the driver's names, while
 * the context is current and outside glBegin..glEnd. Share groups guard themselves.
 */
#ifndef GL_LEDGER_H
#define GL_LEDGER_H

#include <pthread.h>

#include "collections/map.h"
#include "gl/entry.h"

enum gl_kind {
    GL_KIND_NONE,
    /* Of a share group, in the order in which a snapshot makes them. */
    GL_KIND_BUFFER,
    GL_KIND_TEXTURE,
    GL_KIND_RENDERBUFFER,
    GL_KIND_SAMPLER,
    GL_KIND_PROGRAM,
    GL_KIND_ASSEMBLY_PROGRAM,
    GL_KIND_SYNC,
    /* Of a context. */
    GL_KIND_QUERY,
    GL_KIND_FRAMEBUFFER,
    GL_KIND_VERTEX_ARRAY,
    GL_KIND_PIPELINE,
    GL_KIND_TRANSFORM_FEEDBACK,
    /* No objects, but a host translates them too. */
    GL_KIND_UNIFORM_LOCATION,
    GL_KIND_UNIFORM_BLOCK,
    GL_KIND_STORAGE_BLOCK,
    GL_KIND_MAPPING
};

#define GL_KIND_FIRST_OF_CONTEXT GL_KIND_QUERY
#define GL_KIND_BITS 4

/* The constant by which glObjectLabel or @setup names the kind; or GL_NONE. */
GLenum gl_kind_identifier(enum gl_kind kind);

/* What a snapshot cannot hold. */
enum gl_loss {
    GL_LOSS_ACCUMULATION,
    GL_LOSS_ATTRIBUTE_STACK,
    GL_LOSS_BUFFER,
    GL_LOSS_DELETED,
    GL_LOSS_EXTENSION,
    GL_LOSS_FEEDBACK_COUNT,
    GL_LOSS_HANDLES,
    GL_LOSS_IMAGE,
    GL_LOSS_MEMORY,
    GL_LOSS_OLD_GLES,
    GL_LOSS_SAMPLE_COUNT,
    GL_LOSS_SELECTION,
    GL_LOSS_SHARED_STORAGE,
    GL_LOSS_STALE_PROGRAM,
    GL_LOSS_COUNT
};

/* The tracer or the replayer. Its functions run on the thread where the context is current. */
struct gl_snapshot_host {
    /* Writes an event: begin gives room for 64 words and one pointer. NULL if none is wanted. */
    uint32_t *(*begin)(void *data, enum gl_id id);
    uint32_t *(*put_data)(void *data, uint32_t *cursor, const void *bytes, size_t size);
    void (*commit)(void *data, uint32_t *cursor);
    /* A snapshot lacks this. */
    void (*lose)(void *data, const char *what);
    /* What the trace calls a name, a mapping, or a location or block of that program. NULL if the
     * trace has the driver's own. */
    uint64_t (*recorded)(void *data, enum gl_kind kind, uint64_t real, GLuint program);
    /* Called round the work of mending, so that its time can be told apart. It may be NULL. */
    void (*mending)(void *data, bool begins);
    void *data;
};

#define GL_LEDGER_KNOWN_SLOTS 8192

/* The objects of a share group, or of one context. Private. */
struct gl_shelf {
    /* The keys of some objects that binding tells nothing new of. */
    _Atomic uint32_t known[GL_LEDGER_KNOWN_SLOTS];
    pthread_mutex_t lock;
    unsigned references;
    uint32_t serials;
    struct map objects;
    struct map departed;  /* recorded names that the trace has yet to delete */
    struct map stand_ins; /* for the deleted originals of views, which the trace has */
    _Atomic uint32_t losses, locked_buffers;
    bool has_unannounced;
};

/* A context's. A stretch is a run of recorded calls; the host numbers them from 1. */
struct gl_ledger {
    bool recorded; /* the host sets it: the call in progress is in the trace */
    bool is_es;    /* the host sets it when the context is first current */
    bool keeping;
    uint64_t mending_begun; /* for the host's use */
    /* Private. */
    struct gl_shelf *shared;
    struct gl_shelf own;
    const struct gl_snapshot_host *host;
    struct gl_inspector *inspector;
    uint32_t stretch, shared_stretch; /* in which the trace last had each */
    GLuint open_list;
    GLuint condition; /* the query of conditional rendering, with its mode */
    GLenum condition_mode;
    GLenum upload_target;
    /* As far as calls have told. That of buffers is the array buffer. */
    GLuint bound[GL_KIND_UNIFORM_LOCATION], read_framebuffer;
    struct map holders, holder_lists, feedbacks;
    GLint inherited_depths[2]; /* of the attribute stacks: the server's, and the client's */
    bool is_in_stretch;        /* and has not left it */
    bool has_passed_query;
    bool is_muted; /* the program has debug output enabled, and we have disabled it */
    char **groups;
    size_t group_count, group_capacity;
};

/* partner shares its objects, or is NULL. stretch is 0 outside one. NULL if memory ran out. */
struct gl_ledger *gl_ledger_create(const struct gl_snapshot_host *host, struct gl_ledger *partner,
                                   uint32_t stretch);
/* Makes no GL call. */
void gl_ledger_destroy(struct gl_ledger *ledger);

/* Of the context, which must be current. It is the ledger's. NULL if memory ran out. */
struct gl_inspector *gl_ledger_inspector(struct gl_ledger *ledger);
/* The target of a texture, a query or an assembly program; GL_NONE if it has none or is gone. */
GLenum gl_ledger_target(struct gl_ledger *ledger, enum gl_kind kind, GLuint name);

/* Whether the command is written to the trace outside a stretch too. */
bool gl_ledger_keeps(enum gl_id id);

/* In place of a name or an index: the one that is bound or active. */
#define GL_LEDGER_BOUND UINT32_MAX

/* These come before the driver's call. */
void gl_ledger_before_delete(struct gl_ledger *ledger, enum gl_kind kind, GLsizei count,
                             const GLuint *names);
void gl_ledger_before_upload(struct gl_ledger *ledger, GLenum target, bool compressed);
/* One of these follows it, if the upload has data. */
void gl_ledger_before_blocks(struct gl_ledger *ledger, const void *data, GLsizei size);
void gl_ledger_before_pixels(struct gl_ledger *ledger, const void *pixels, GLenum format,
                             GLenum type, int dimensions, GLsizei width, GLsizei height,
                             GLsizei depth);

/* These come after the driver's call. A target may be GL_NONE. */
void gl_ledger_on_create(struct gl_ledger *ledger, enum gl_kind kind, GLenum target, GLsizei count,
                         const GLuint *names);
void gl_ledger_on_create_one(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name);
void gl_ledger_on_delete(struct gl_ledger *ledger, enum gl_kind kind, GLsizei count,
                         const GLuint *names);
void gl_ledger_on_delete_one(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name);
void gl_ledger_on_attach_several(struct gl_ledger *ledger, enum gl_kind holder_kind, GLuint holder,
                                 GLenum target, GLenum point, GLuint first, enum gl_kind kind,
                                 const GLuint *names, GLsizei count);
void gl_ledger_on_layer(struct gl_ledger *ledger, GLuint framebuffer, GLenum target, GLenum point,
                        GLuint texture, GLint layer);
void gl_ledger_on_link(struct gl_ledger *ledger, GLuint program);
void gl_ledger_on_view(struct gl_ledger *ledger, GLuint view, GLenum target, GLuint original);
void gl_ledger_on_new_list(struct gl_ledger *ledger, GLuint list);
void gl_ledger_on_end_list(struct gl_ledger *ledger);
void gl_ledger_on_condition(struct gl_ledger *ledger, GLuint query, GLenum mode);
void gl_ledger_on_query_result(struct gl_ledger *ledger, GLuint query, GLuint buffer);
void gl_ledger_on_feedback_begin(struct gl_ledger *ledger, GLenum mode);
void gl_ledger_on_feedback_stop(struct gl_ledger *ledger, bool ends);
void gl_ledger_on_feedback_draw(struct gl_ledger *ledger, GLuint name, GLuint stream);
void gl_ledger_on_push_group(struct gl_ledger *ledger, GLsizei length, const char *label);
void gl_ledger_on_pop_group(struct gl_ledger *ledger);
void gl_ledger_on_unmap(struct gl_ledger *ledger);
void gl_ledger_on_loss(struct gl_ledger *ledger, enum gl_loss loss);
void gl_ledger_on_upload(struct gl_ledger *ledger);

/* Private. */
struct gl_ledger_attachment {
    enum gl_kind holder_kind, kind;
    GLuint holder, name, index;
    GLenum target, point; /* where the holder is bound, and where it takes the object */
};

void gl_ledger_attach(struct gl_ledger *ledger, struct gl_ledger_attachment at);
void gl_ledger_after_inherited_pop(struct gl_ledger *ledger, bool client, bool by_list);
void gl_ledger_meet(struct gl_ledger *ledger, enum gl_kind kind, GLenum target, GLuint name);

static inline size_t gl_ledger_slot(enum gl_kind kind, GLuint name)
{
    return (name + (size_t)kind * 3000) % GL_LEDGER_KNOWN_SLOTS;
}

/* A recording that has had no gap does not pay for following attachments. */
static inline bool gl_ledger_follows_attachments(const struct gl_ledger *ledger)
{
    return !ledger->recorded || ledger->holders.count;
}

static inline void gl_ledger_on_attach(struct gl_ledger *ledger, enum gl_kind holder_kind,
                                       GLuint holder, GLenum target, GLenum point, GLuint index,
                                       enum gl_kind kind, GLuint name)
{
    if (gl_ledger_follows_attachments(ledger))
        gl_ledger_attach(ledger, (struct gl_ledger_attachment){holder_kind, kind, holder, name,
                                                               index, target, point});
}

/* After a call that may have popped an attribute stack. */
static inline void gl_ledger_on_pop(struct gl_ledger *ledger, bool client, bool by_list)
{
    if (ledger->inherited_depths[client])
        gl_ledger_after_inherited_pop(ledger, client, by_list);
}

static inline void gl_ledger_on_use(struct gl_ledger *ledger, enum gl_kind kind, GLenum target,
                                    GLuint name)
{
    if (kind == GL_KIND_BUFFER && target == GL_ELEMENT_ARRAY_BUFFER)
        gl_ledger_on_attach(ledger, GL_KIND_VERTEX_ARRAY, GL_LEDGER_BOUND, GL_NONE, target, 0, kind,
                            name);
    if (kind == GL_KIND_FRAMEBUFFER && target != GL_DRAW_FRAMEBUFFER)
        ledger->read_framebuffer = name;
    if (kind == GL_KIND_BUFFER ? target == GL_ARRAY_BUFFER : target != GL_READ_FRAMEBUFFER)
        ledger->bound[kind] = name;
}

/* Binding a name makes an object of it, even one that the program picked. */
static inline void gl_ledger_on_bind(struct gl_ledger *ledger, enum gl_kind kind, GLenum target,
                                     GLuint name)
{
    struct gl_shelf *shelf = kind < GL_KIND_FIRST_OF_CONTEXT ? ledger->shared : &ledger->own;
    uint64_t key = (uint64_t)name << GL_KIND_BITS | kind;
    size_t slot = gl_ledger_slot(kind, name);
    if (name &&
        (atomic_load_explicit(&shelf->known[slot], memory_order_relaxed) != key || ledger->keeping))
        gl_ledger_meet(ledger, kind, target, name);
}

#endif
