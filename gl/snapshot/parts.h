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

/* For the trace's context as the program has it: writes the contents of a buffer, or of none. */
void snapshot_mend_buffer(struct gl_ledger *ledger, GLuint name);
/* The draw and read buffers of the framebuffers that are bound. */
void snapshot_buffer_choices(struct gl_ledger *ledger);
/* Of a texture that is bound in the trace. */
void snapshot_texture_parameters(struct gl_ledger *ledger, const struct gl_object *object,
                                 enum emit_choice choice);

void snapshot_orphans_open(struct gl_ledger *ledger);
void snapshot_orphans_close(struct gl_ledger *ledger);
/* The object has been deleted. */
void snapshot_orphans_forget(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name);
/* Writes their stand-ins, to which these two give storage. */
void snapshot_orphans(struct gl_ledger *ledger, uint32_t stretch);
void snapshot_buffer_as(struct gl_ledger *ledger, GLuint name, GLuint stand_in);
void snapshot_renderbuffer_storage(struct gl_ledger *ledger, const struct gl_image *image);
/* Takes the name that GL tells of an attachment. Returns that, or an orphan's stand-in. */
GLuint snapshot_attached(struct gl_ledger *ledger, enum gl_kind holder_kind, GLuint holder,
                         GLenum point, GLuint index, GLuint name);
/* For an attachment of which GL tells the layer 0. */
GLint snapshot_attached_layer(struct gl_ledger *ledger, GLuint framebuffer, GLenum point);

/* A list takes what it draws from a buffer when it is compiled. The buffer is bound to target. */
void snapshot_buffer_for_list(struct gl_ledger *ledger, struct gl_object *object, GLenum target);
/* Copies a range to the trace's buffer at target, which stays empty if GL would refuse to read. */
void snapshot_buffer_part(struct gl_ledger *ledger, GLuint name, GLenum target, uint64_t offset,
                          int64_t size);
/* Gives the texture that is bound in the trace its storage, if that is immutable. */
bool snapshot_texture_storage(struct gl_ledger *ledger, const struct gl_object *object);
/* Of the vertex array object that is bound, here and in the trace. */
void snapshot_arrays(struct gl_ledger *ledger, GLuint name, bool all);

/* Fills an image that takes no upload: a renderbuffer, a multisampled texture or the window. */
void snapshot_fill(struct gl_ledger *ledger, const struct gl_image *image);
/* Draws that many samples off screen. */
void snapshot_draw_samples(struct gl_ledger *ledger, GLenum target, GLuint query, uint32_t samples);
/* Has the transform feedback object that is bound in the trace write that many vertices. */
void snapshot_feed_back(struct gl_ledger *ledger, uint32_t vertices, GLint stride);

bool snapshot_is_query_target(GLenum target);
GLuint snapshot_query_result(const struct gl_ledger *ledger, GLuint name);
/* Whether a query of the program's would count a draw that makes no fragments. */
bool snapshot_would_count_vertices(struct gl_ledger *ledger);
/* A feedback that runs is paused for the whole snapshot. Returns whether one ran. */
bool snapshot_feedback_pause(struct gl_ledger *ledger);

/* What only compatibility contexts and GLES 1 have: before the settings, and after them. */
void snapshot_fixed_tables(struct gl_ledger *ledger, bool all);
void snapshot_fixed_stacks(struct gl_ledger *ledger, bool all);
void snapshot_attribute_stacks(struct gl_ledger *ledger);
/* What glPopAttrib restores besides settings. The modelview matrix must be the identity. */
void snapshot_fixed_mend(struct gl_ledger *ledger);
GLenum snapshot_matrix_mode(void);
/* For a context that the trace has used: gives it the identity for matrices. */
void snapshot_fixed_reset(struct gl_ledger *ledger);
/* These come last. */
void snapshot_subroutines(struct gl_ledger *ledger);
void snapshot_groups(struct gl_ledger *ledger, bool open);
void snapshot_running_queries(struct gl_ledger *ledger, bool begin);
void snapshot_feedback_resume(struct gl_ledger *ledger, bool was_running);

/* For the end of a stretch. */
void snapshot_feedback_end_all(struct gl_ledger *ledger);
void snapshot_attribute_stacks_empty(struct gl_ledger *ledger);
void snapshot_matrix_stacks_empty(struct gl_ledger *ledger);

#endif
