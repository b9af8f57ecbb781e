/* The objects on a ledger's shelves. The share group's lock must be held. */
#ifndef GL_SNAPSHOT_OBJECTS_H
#define GL_SNAPSHOT_OBJECTS_H

#include "gl/ledger.h"

struct gl_object {
    enum gl_kind kind;
    uint64_t name, recorded;
    GLenum target;
    uint32_t serial;
    GLuint original; /* of a texture view, with its serial */
    uint32_t original_serial;
    uint32_t stretch; /* in which the trace last had its state */
    bool announced;   /* the trace has the name */
    bool defined;     /* and has given it storage or state, which may be out of date */
    bool uploads_kept;
    bool locked;   /* a buffer whose contents must wait until it is unmapped */
    uint64_t hash; /* of the contents that were last written */
};

static inline uint64_t gl_object_key(enum gl_kind kind, uint64_t name)
{
    return name << GL_KIND_BITS | kind;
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

static inline uint64_t gl_ledger_recorded(const struct gl_ledger *ledger, enum gl_kind kind,
                                          uint64_t real, GLuint program)
{
    const struct gl_snapshot_host *host = ledger->host;
    return host->recorded ? host->recorded(host->data, kind, real, program) : real;
}

#endif
