/* Writes calls as events. The share group's lock must be held. */
#ifndef GL_SNAPSHOT_EMIT_H
#define GL_SNAPSHOT_EMIT_H

#include "inspect/settings.h"
#include "snapshot/objects.h"

/* The trace's names for objects that a snapshot makes and deletes again. */
enum {
    STAND_IN_FIRST = 0x30000000, /* these stay, for objects that have lost their names */
    SCRATCH_FIRST = 0x3fff0000,
    SCRATCH_PASSED_QUERY,
    SCRATCH_PIPELINE,
    SCRATCH_BUFFER,
    SCRATCH_TEXTURE,
    SCRATCH_SOURCE,
    SCRATCH_TARGET,
    SCRATCH_VERTEX_ARRAY,
    SCRATCH_PROGRAM,
    SCRATCH_SHADER,
    SCRATCH_END = SCRATCH_SHADER + 2
};

static inline GLuint gl_stand_in(uint32_t serial)
{
    return STAND_IN_FIRST + serial % (SCRATCH_FIRST - STAND_IN_FIRST);
}

static inline bool gl_name_is_ours(uint64_t name)
{
    return name >= STAND_IN_FIRST && name < SCRATCH_END;
}

/*
 * The scalars are the call's other values in order, and its result; a double holds any of them.
 * The data goes with its first pointer, and other pointers are NULL. The name of an object that the
 * call uses is the driver's, and is translated.
 */
void emit_call(struct gl_ledger *ledger, enum gl_id id, const double *scalars, const void *data,
               size_t size);

#define EMIT_DATA(ledger, command, data, size, ...)                                                \
    emit_call(ledger, GL_ID_##command, (const double[12]){__VA_ARGS__}, data, size)
#define EMIT(ledger, command, ...) EMIT_DATA(ledger, command, NULL, 0, __VA_ARGS__)
#define EMIT_TEXT(ledger, command, text, ...)                                                      \
    EMIT_DATA(ledger, command, text, strlen(text), __VA_ARGS__)

/* The events that follow serve this object, fill it, or with NULL serve none. */
void emit_section(struct gl_ledger *ledger, const struct gl_object *object, bool contents);
void emit_loss(struct gl_ledger *ledger, enum gl_loss loss);

/* Round our own GL calls, or the driver would tell the program of our shaders, buffers and stalls.
 * No display list may be open. */
void emit_mute(struct gl_ledger *ledger);
void emit_unmute(struct gl_ledger *ledger);

/* Round events that follow a call. These two take the lock. False if the call is not recorded. */
bool emit_mending_begin(struct gl_ledger *ledger);
void emit_mending_end(struct gl_ledger *ledger);

/* Begins the section of an object with a name of ours, and makes it, or makes it anew. */
void emit_stand_in(struct gl_ledger *ledger, enum gl_kind kind, GLuint name, bool exists);
/* These take the trace's name. */
void emit_generate(struct gl_ledger *ledger, enum gl_kind kind, uint64_t recorded);
void emit_delete(struct gl_ledger *ledger, enum gl_kind kind, uint64_t recorded);
/* Makes the name, in a section of its own, unless the trace has it. */
void emit_announcement(struct gl_ledger *ledger, struct gl_object *object);
/* Deletes the names that are gone. */
void emit_departures(struct gl_ledger *ledger, struct gl_shelf *shelf);
void emit_label(struct gl_ledger *ledger, const struct gl_object *object);

enum emit_choice {
    EMIT_CHANGED,              /* the values that are not initial */
    EMIT_ALL,                  /* every value */
    EMIT_UNDO,                 /* the initial values of those that have others */
    EMIT_ALL_INITIAL,          /* every initial value */
    EMIT_ONLY_READING = 1 << 2 /* a flag: only the settings that alter reading */
};

/* `object` is that of the scope, and must be bound in the driver. Texture unit 0 must be active in
 * the trace. */
void emit_settings(struct gl_ledger *ledger, enum gl_scope scope, GLuint object, unsigned choice);
/* Those of GL_SCOPE_CONTEXT that are not initial. */
void emit_context_settings(struct gl_ledger *ledger);

#endif
