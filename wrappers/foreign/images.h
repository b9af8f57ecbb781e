/* The EGL images that the program has imported, such as DMA-BUFs. From any thread. */
#ifndef WRAPPERS_FOREIGN_IMAGES_H
#define WRAPPERS_FOREIGN_IMAGES_H

#include "gl/api.h"
#include "thread.h"

#define FOREIGN_NARROW_ATTRIBUTE sizeof(EGLint)
#define FOREIGN_WIDE_ATTRIBUTE sizeof(EGLAttrib)

/* It outlives its handle while a texture uses it. */
struct foreign_image;

/* NULL if the handle is of no imported image. */
struct foreign_image *foreign_image_reference(void *handle);
/* thread is NULL where no event may be recorded. */
void foreign_image_unreference(struct tracer_thread *thread, struct foreign_image *image);
/* Records its pixels if they have changed; if they cannot be read, the trace is not replayable. */
void foreign_image_record(struct tracer_thread *thread, struct foreign_image *image);
void foreign_images_forked(void);

/* Hooks. An attribute has this size. */
void foreign_after_create_image(struct tracer_thread *thread, void *display, unsigned target,
                                const void *attributes, size_t attribute_size, void *handle);
void foreign_before_destroy_image(struct tracer_thread *thread, void *handle);
void foreign_before_terminate(struct tracer_thread *thread, void *display);

#endif
