/*
 * How much memory lies behind a pointer argument, for the rules in specs/overlay.
 *
 * A count is of elements, or of bytes for a void pointer. A negative one means that the memory
 * must be left alone: the arguments are invalid, or unknown to us. None of these raises a GL error.
 * caps is the current context's, or NULL if there is none or it is between glBegin and glEnd.
 */
#ifndef GL_COUNTS_H
#define GL_COUNTS_H

#include "gl/api.h"

#define GL_COUNT_NONE (-1)

struct gl_caps;

#endif
