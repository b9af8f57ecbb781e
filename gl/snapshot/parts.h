/*
 * The parts of a snapshot. The share group's lock must be held, and the ledger have its inspector.
 * Each expects the trace's context in its initial state, and but for the last leaves it so.
 */
#ifndef GL_SNAPSHOT_PARTS_H
#define GL_SNAPSHOT_PARTS_H

#include <string.h>

#include "gl/inspect/images.h"
#include "snapshot/emit.h"

/* Each writes an object whose name the trace has. */
void snapshot_buffer(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_texture(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_renderbuffer(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_sampler(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_program(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_assembly_program(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_query(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_framebuffer(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_vertex_array(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_pipeline(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_feedback(struct gl_ledger *ledger, struct gl_object *object);

/* Each writes the contents again, if they are not as they were last written. */
void snapshot_refresh_buffer(struct gl_ledger *ledger, struct gl_object *object);
void snapshot_refresh_texture(struct gl_ledger *ledger, struct gl_object *object);

/* A list takes what it draws from a buffer when it is compiled. The buffer is bound to target. */
void snapshot_buffer_for_list(struct gl_ledger *ledger, struct gl_object *object, GLenum target);
/* Gives the texture that is bound in the trace its storage, if that is immutable. */
bool snapshot_texture_storage(struct gl_ledger *ledger, const struct gl_object *object);
/* Of the vertex array object that is bound, here and in the trace. */
void snapshot_arrays(struct gl_ledger *ledger, bool all);

/* Fills an image that takes no upload: a renderbuffer, a multisampled texture or the window. */
void snapshot_fill(struct gl_ledger *ledger, const struct gl_image *image);
/* Draws that many samples off screen. */
void snapshot_draw_samples(struct gl_ledger *ledger, GLenum target, GLuint query, uint32_t samples);

/* What only compatibility contexts and GLES 1 have: before the settings, and after them. */
void snapshot_fixed_tables(struct gl_ledger *ledger, bool all);
void snapshot_fixed_stacks(struct gl_ledger *ledger, bool all);
/* For a context that the trace has used: gives it the identity for matrices, and empty stacks. */
void snapshot_fixed_reset(struct gl_ledger *ledger);
/* These come last. */
void snapshot_subroutines(struct gl_ledger *ledger);
void snapshot_active_query(struct gl_ledger *ledger, const struct gl_object *object);

#endif
