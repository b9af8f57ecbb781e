/* Between the driver's functions and our wrappers, both ways. */
#ifndef WRAPPERS_LOOKUP_RESOLVE_H
#define WRAPPERS_LOOKUP_RESOLVE_H

#include <stdbool.h>

#include "gl/entry.h"
#include "thread.h"

/* Generated. */
extern const gl_function tracer_wrappers[GL_COMMAND_COUNT];

/* The gl_resolver: what the program would have called. */
gl_function tracer_resolve(enum gl_id id, const char *name);

bool tracer_looks_like_gl(const char *name);
/* The id of the command with this symbol name, or -1. Quick for most other names. */
int tracer_command_of(const char *name);
bool tracer_gl_library_is_loaded(void);

/* What code at caller gets in place of the symbol that it found: mostly the wrapper. */
void *tracer_wrap_symbol(enum gl_id id, void *symbol, const void *caller);
/* The program has fetched a function that the specs lack. */
void tracer_note_unknown(const char *name);
/* A hook on each GetProcAddress. */
void tracer_wrap_proc(struct tracer_thread *thread, const void *name, gl_function *function,
                      const void *caller);

#endif
