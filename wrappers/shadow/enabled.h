/*
 * The enabled arrays, from the shadow where it is sure and from the driver where it is not.
 *
 * Which formats GL accepts differs by array, version and extension. So they are learned: the first
 * array of each format is asked for, and what the driver then holds is known to be accepted.
 */
#ifndef WRAPPERS_SHADOW_ENABLED_H
#define WRAPPERS_SHADOW_ENABLED_H

#include "shadow/shadow.h"

/* Those of the bound object, by slot. The result stays in context->shadow.arrays. */
const struct shadow_arrays *shadow_enabled_arrays(struct tracer_context *context);

/* Makes a slot that is unchecked either sure or unsure. It asks nothing. */
void shadow_check_format(struct tracer_context *context, struct shadow_vertex_array *object,
                         unsigned slot);

uint64_t shadow_ask_existing_slots(const struct gl_caps *caps);
GLuint shadow_ask_client_unit(const struct tracer_context *context);

#endif
