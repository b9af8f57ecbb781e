/* The pixel storage modes that decide which bytes a transfer touches, kept so as not to be asked.
 */
#ifndef GL_PIXEL_STORE_H
#define GL_PIXEL_STORE_H

#include "gl/api.h"
#include "gl/caps.h"

#define GL_PIXEL_STORE_MODES 20

/* Zeroed, it knows nothing. */
struct gl_pixel_store {
    uint32_t known; /* a bit for each value */
    GLint values[GL_PIXEL_STORE_MODES];
};

/* The names of the values. */
extern const GLenum gl_pixel_store_names[GL_PIXEL_STORE_MODES];

/* As a new context has them. */
void gl_pixel_store_reset(struct gl_pixel_store *store);
/* Follows glPixelStore. A value that GL may refuse or round leaves the mode unknown. */
void gl_pixel_store_set(struct gl_pixel_store *store, GLenum pname, double value);
/* From caps->pixel_store, or else from the driver. The context must have the mode. */
GLint gl_pixel_store_get(const struct gl_caps *caps, GLenum pname);

#endif
