/*
 * Reads an EGL image as a shader would see it, in a context of the tracer's own, so that none of
 * the program's state changes. One thread at a time.
 */
#ifndef WRAPPERS_FOREIGN_IMAGE_READER_H
#define WRAPPERS_FOREIGN_IMAGE_READER_H

#include "gl/api.h"

struct image_source {
    EGLDisplay display;
    void *handle;      /* NULL once the program has destroyed it */
    int width, height; /* 0 if not known */
    /* Private. */
    GLuint texture;
    GLenum target;
    unsigned generation; /* of the context that has the texture */
};

/* Gives RGBA rows, for the caller to free. Returns NULL, or else why it cannot. */
const char *image_reader_read(struct image_source *source, uint8_t **pixels);
void image_reader_release(struct image_source *source);
/* That display's contexts are gone; with NULL, any display's. */
void image_reader_forget(EGLDisplay display);

#endif
