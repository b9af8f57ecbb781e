/*
 * What GLXTRACE_CHECKSUMS records for tracereplay --verify. A hash says only that a replay differs.
 * The picture, or a sample of it, says by how much.
 */
#ifndef WRAPPERS_DRAWABLES_CHECKSUMS_H
#define WRAPPERS_DRAWABLES_CHECKSUMS_H

#include "drawables/table.h"

/* Only while recording, and with a context. */
void checksum_before_present(struct tracer_thread *thread, const struct drawable *drawable,
                             bool from_front);

/* A hook. room is the size of the program's buffer. */
void checksum_after_read(struct tracer_thread *thread, int width, int height, GLenum format,
                         GLenum type, int64_t room, const void *data);

#endif
