/* The current context's images as texels, whatever their format, and those that it draws to. */
#ifndef REPLAY_INSPECT_VIEWS_H
#define REPLAY_INSPECT_VIEWS_H

#include "gl/inspect/framebuffers.h"
#include "gl/inspect/images.h"
#include "picture/texels.h"
#include "replay.h"

#define VIEW_ALL_LAYERS (-1)

struct replay_view {
    struct gl_image image;
    GLenum aspect; /* GL_COLOR, GL_DEPTH or GL_STENCIL */
    GLint layer;   /* or VIEW_ALL_LAYERS */
};

/* All the layers of the image's first aspect. */
struct replay_view replay_view_of(const struct gl_image *image);

/*
 * Samples of colour are averaged; of integers, depth and stencil, the first is taken. Luminance,
 * intensity and a lone alpha become grey. False if the context has no way to read it.
 */
bool replay_view_read(struct gl_inspector *inspector, const struct replay_view *view,
                      struct texels *texels);

struct replay_target {
    GLenum point;     /* for the window: GL_BACK, GL_FRONT, GL_DEPTH or GL_STENCIL */
    bool is_drawn_to; /* false for a colour attachment that is no draw buffer */
    bool is_layered;  /* of a layered cube map, the view is the first face */
    struct replay_view view;
};

#define REPLAY_MOST_TARGETS (GL_MOST_COLOR_ATTACHMENTS + 2)

/* What the draw framebuffer has, colour first. The replay must be watched. Returns how many. */
size_t replay_targets_list(const struct replay *replay, struct gl_inspector *inspector,
                           struct replay_target targets[REPLAY_MOST_TARGETS]);

#endif
