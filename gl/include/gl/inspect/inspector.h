/*
 * Reads the state of a context: gl/inspect/ has a header for each kind. Reading raises no GL error
 * and leaves the state as it was. The context must be current, outside glBegin..glEnd, and not
 * compiling a display list. Names are the driver's own.
 */
#ifndef GL_INSPECT_INSPECTOR_H
#define GL_INSPECT_INSPECTOR_H

#include "gl/api.h"
#include "gl/caps.h"

/* Knows what one context has. It holds no GL object, and may be kept for the context's life. */
struct gl_inspector;

/* For the current context. NULL if there is none, or memory ran out. */
struct gl_inspector *gl_inspector_create(void);
/* Makes no GL call. */
void gl_inspector_destroy(struct gl_inspector *inspector);

const struct gl_caps *gl_inspector_caps(const struct gl_inspector *inspector);
/* Whether the context reaches its API's version, or has one of the extensions, parted by spaces. */
bool gl_inspector_has(const struct gl_inspector *inspector, unsigned version, unsigned es_version,
                      const char *extensions);

/* The label of an object that exists, for the caller to free; NULL if it has none. The identifier
 * is that of glObjectLabel. */
char *gl_inspector_label(const struct gl_inspector *inspector, GLenum identifier, GLuint name);

#endif
