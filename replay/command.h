/* How each command is replayed: the table that codegen/replay.py makes from the specs. */
#ifndef REPLAY_COMMAND_H
#define REPLAY_COMMAND_H

#include <stdbool.h>

#include "gl/entry.h"
#include "trace/schema.h"

struct gl_caps;
struct gl_timer;
struct replay;

union replay_arg {
    uint64_t u; /* any integer */
    float f;
    double d;
    void *p;
};

/* What a value names. See specs/model.py. */
enum replay_kind {
    KIND_NONE,
    /* Of a share group. */
    KIND_BUFFER,
    KIND_TEXTURE,
    KIND_RENDERBUFFER,
    KIND_SAMPLER,
    KIND_PROGRAM,
    KIND_MEMORY_OBJECT,
    KIND_SEMAPHORE,
    KIND_TEXTURE_HANDLE,
    KIND_IMAGE_HANDLE,
    KIND_SYNC,
    /* Of a context. */
    KIND_FRAMEBUFFER,
    KIND_VERTEX_ARRAY,
    KIND_QUERY,
    KIND_PIPELINE,
    KIND_TRANSFORM_FEEDBACK,
    KIND_FENCE,
    KIND_PERF_MONITOR,
    /* Of a program. */
    KIND_UNIFORM_LOCATION,
    KIND_UNIFORM_BLOCK,
    KIND_STORAGE_BLOCK,
    KIND_EGL_IMAGE,
    KIND_BY_ENUM
};

#define KIND_FIRST_OF_CONTEXT KIND_FRAMEBUFFER
#define KIND_FIRST_OF_PROGRAM KIND_UNIFORM_LOCATION
#define KIND_BIT(kind) (1U << (kind))

enum replay_treatment {
    TREAT_VALUE,   /* a number, a name, or an offset into a buffer */
    TREAT_FOREIGN, /* an address that means nothing here */
    TREAT_VERTEX,  /* an offset into the array buffer, or a client array */
    TREAT_ARRAY,
    TREAT_TEXT,
    TREAT_TEXTS,
    TREAT_LENGTHS /* of the texts in the parameter before */
};

/* The bits of a command's needs. The lower bits are the KIND_BITs of the names that it takes. */
#define NEEDS_NAMES ((1U << 24) - 1)
/* In place of a hook or a check of pointers that has nothing to do while that buffer is bound. */
#define NEEDS_ARRAY_BUFFER (1U << 24)
#define NEEDS_ELEMENT_BUFFER (1U << 25)
#define NEEDS_BUFFERS (NEEDS_ARRAY_BUFFER | NEEDS_ELEMENT_BUFFER)
#define NEEDS_CLIENT_ARRAYS (1U << 26) /* a hook that is idle in a trace without any */
#define NEEDS_SPARING (1U << 27)       /* a deletion, while frames are to be repeated */
#define NEEDS_CREATING (1U << 28)
#define NEEDS_POINTERS (1U << 29) /* a pointer that only the context can judge */
#define NEEDS_HOOK (1U << 30)

#define REPLAY_NO_INDEX 0xff

struct replay_param {
    uint8_t type;      /* enum trace_type */
    uint8_t passing;   /* enum trace_passing */
    uint8_t treatment; /* enum replay_treatment */
    uint8_t binding;   /* the enum gl_binding that makes it an offset, or REPLAY_NO_INDEX */
    uint8_t kind;      /* enum replay_kind */
    uint8_t scope;     /* the parameter that gives its program or kind, or REPLAY_NO_INDEX */
    uint8_t room;      /* the parameter that limits this output, or REPLAY_NO_INDEX */
    bool creates, frees;
    bool needs_context; /* to be judged */
    /* How many elements, characters or texts GL takes; NULL if there is no rule. */
    int64_t (*count)(const union replay_arg *args, const struct gl_caps *caps);
};

/* Any of these may be NULL. See specs/replay.py. */
struct replay_hooks {
    void (*instead)(struct replay *replay);
    bool (*before)(struct replay *replay);
    void (*after)(struct replay *replay);
};

struct replay_command {
    /* NULL for an event, and for a command of GLX or EGL. */
    uint64_t (*invoke)(gl_function function, const union replay_arg *args);
    const struct replay_param *params; /* and then the result */
    const struct replay_hooks *hooks;
    /* Tells whether the call carries a GPU sample; NULL if the timer need not see it. */
    bool (*tell_timer)(struct gl_timer *timer, const union replay_arg *args);
    const char *providers; /* versions and extensions, parted by spaces */
    uint32_t needs;
    uint16_t canonical; /* the same for aliases */
    uint8_t param_count;
    uint8_t hook_unless; /* the parameter that must be 0 for a hook to matter, or REPLAY_NO_INDEX */
    bool defines;        /* reports need it to name things */
    bool only_asks;
};

/* By enum gl_id. */
extern const struct replay_command replay_commands[GL_SIGNATURE_COUNT];
/* From GL_COMMAND_COUNT on. */
extern const char *const replay_event_names[GL_SIGNATURE_COUNT - GL_COMMAND_COUNT];

#endif
