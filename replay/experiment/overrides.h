/*
 * State of the current context that an experiment puts in place of the program's. It is put there
 * for a draw, and stays until a call needs the program's own.
 */
#ifndef REPLAY_EXPERIMENT_OVERRIDES_H
#define REPLAY_EXPERIMENT_OVERRIDES_H

#include "gl/state.h"

#define OVERRIDES_MAX_UNITS 32
#define OVERRIDES_TARGETS 6

/* Ready when zeroed. */
struct overrides {
    bool has_scissor, has_textures;
    /* The program's. */
    GLboolean scissor_test;
    GLint scissor_box[4];
    GLuint textures[OVERRIDES_MAX_UNITS][OVERRIDES_TARGETS];
    /* By target: a bit for each unit where a draw had a texture, and a texture of one grey texel.
     */
    uint32_t units[OVERRIDES_TARGETS];
    GLuint grey[OVERRIDES_TARGETS];
};

void overrides_set_scissor(struct overrides *overrides, bool one_pixel);
/* Notes where textures are bound: only those places are overridden. False if there is none. */
bool overrides_find_textures(struct overrides *overrides, const struct gl_caps *caps);
/* With one unfiltered texel. It is opaque grey, since shaders skip work for black and for white. */
void overrides_replace_textures(struct overrides *overrides, const struct gl_caps *caps);
void overrides_restore_textures(struct overrides *overrides);

/* Gives a fragment shader a source that writes one colour. False for any other shader. */
bool overrides_replace_shader(GLuint shader, const char *const *texts, size_t count,
                              const struct gl_caps *caps);

#endif
