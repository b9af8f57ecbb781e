/*
 * The driver's entry points, each looked up when it is first used. Any thread may use these.
 *
 *   GL_REAL(glFlush)();
 */
#ifndef GL_ENTRY_H
#define GL_ENTRY_H

#include <stdatomic.h>

#include "gl/ids.h"

typedef void (*gl_function)(void);
/* Returns NULL if there is no such function; it is then asked again at the next use. */
typedef gl_function (*gl_resolver)(enum gl_id id, const char *name);

/* NULL until looked up. An owner may store an entry that it found itself. */
extern _Atomic(gl_function) gl_entries[GL_COMMAND_COUNT] __attribute__((visibility("hidden")));

/* Entries that were already found stay. */
void gl_entry_set_resolver(gl_resolver resolver);
gl_function gl_entry_resolve(enum gl_id id);

/* NULL if the resolver finds none. That one is found does not mean that a context supports it. */
static inline gl_function gl_entry(enum gl_id id)
{
    gl_function function = atomic_load_explicit(&gl_entries[id], memory_order_relaxed);
    return __builtin_expect(function != NULL, 1) ? function : gl_entry_resolve(id);
}

#define GL_REAL(name) ((gl_pfn_##name)gl_entry(GL_ID_##name))

/* id is that of a command, not of an event. */
const char *gl_command_name(enum gl_id id);
/* The id of the command with this name, or -1. */
int gl_command_find(const char *name);

#endif
