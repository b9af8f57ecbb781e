/* The objects on a ledger's shelves. The share group's lock must be held. */
#ifndef GL_SNAPSHOT_OBJECTS_H
#define GL_SNAPSHOT_OBJECTS_H

#include "gl/inspect/images.h"
#include "gl/ledger.h"

#define GL_MOST_OBJECTS (1U << 28)
#define GL_MOST_SLOTS 128

/* Of the texture that views were made from, which they may outlive. */
struct gl_original {
    uint32_t serial;
    GLint levels;
    struct gl_image image; /* its first */
};

struct gl_feedback {
    GLenum mode;
    GLuint program, pipeline;
    bool is_active;
    bool count_lost; /* in the trace it has written another number of vertices */
    bool is_rebuilt; /* the trace has that number, for the first stream */
};

struct gl_object {
    enum gl_kind kind;
    uint64_t name, recorded;
    GLenum target;
    uint32_t serial;
    struct gl_original *original; /* of a texture view */
    uint32_t stretch;             /* in which the trace last had its state */
    bool announced;               /* the trace has the name */
    bool defined;                 /* and has given it storage or state, which may be out of date */
    bool uploads_kept;
    bool result_lost; /* a query whose result in the trace is another */
    bool locked;      /* a buffer whose contents must wait until it is unmapped */
    uint64_t hash;    /* of the contents that were last written */
};

static inline uint64_t gl_object_key(enum gl_kind kind, uint64_t name)
{
    return name << GL_KIND_BITS | kind;
}

static inline enum gl_kind gl_kind_of_key(uint64_t key)
{
    return key & ((1U << GL_KIND_BITS) - 1);
}

static inline struct gl_shelf *gl_shelf_of(struct gl_ledger *ledger, enum gl_kind kind)
{
    return kind < GL_KIND_FIRST_OF_CONTEXT ? ledger->shared : &ledger->own;
}

/* NULL if there is none. It lasts until an object is added or removed. */
static inline struct gl_object *gl_object_find(struct gl_ledger *ledger, enum gl_kind kind,
                                               uint64_t name)
{
    return map_find(&gl_shelf_of(ledger, kind)->objects, gl_object_key(kind, name));
}

/* Has the next binding of it go to gl_ledger_meet. */
static inline void gl_object_watch_binding(struct gl_ledger *ledger, const struct gl_object *object)
{
    size_t slot = gl_ledger_slot(object->kind, (GLuint)object->name);
    atomic_store_explicit(&gl_shelf_of(ledger, object->kind)->known[slot], 0, memory_order_relaxed);
}

static inline uint64_t gl_ledger_recorded(const struct gl_ledger *ledger, enum gl_kind kind,
                                          uint64_t real, GLuint program)
{
    const struct gl_snapshot_host *host = ledger->host;
    return host->recorded ? host->recorded(host->data, kind, real, program) : real;
}

#endif
