/*
 * Each case shows FRAMES frames whose pictures depend on what earlier frames left behind. It fails
 * at any GL error, and prints a sum of each picture. With a second argument it waits for a line of
 * input before each frame.
 */
#ifndef INHERITANCE_FRAMES_H
#define INHERITANCE_FRAMES_H

#include "scaffold/scaffold.h"

// clang-format off
#define CASES(X)                                                                                   \
    X(window_contents) X(renderbuffers) X(multisample) X(gles_multisample) X(unread)               \
    X(texture_kinds) X(gles_textures) X(gles_deleted_program) X(gles_2)                            \
    X(lists) X(client_state) X(stacks) X(accumulation) X(selection)                                \
    X(programs) X(separable) X(shader_storage) X(mappings) X(deleted)                              \
    X(queries) X(running_queries) X(feedback) X(counted_feedback) X(threads) X(contexts)         \
    X(refused_calls) X(deleted_elsewhere) X(counted_shaders) X(failed_condition) X(failed_relink)  \
    X(handed_on) X(resized) X(renewed_texture) X(cube_layers) X(half_attached) X(saved_stipple)    \
    X(gles_tiles) X(gles_dropped_attribute) X(deleted_while_bound) X(surfaceless_feedback)         \
    X(gles_half_attached)
// clang-format on
#define DECLARE(name) void name(void);
CASES(DECLARE)

enum {
    SIDE = 32,
    FRAMES = 8
};

/* A case opens one of these. */
extern struct scaffold_window window;
extern struct scaffold_pbuffer pbuffer;
extern int leaves_errors;   /* so present() must not ask for them */
extern GLenum color_format; /* for framebuffer() */

/* Prints the messages of debug output. */
void listen_to_driver(void);

void present(void);
/* Presents a copy of that framebuffer. */
void show(GLuint source);

/* Binds a new vertex array too. Its fragment shader gets `at`, from 0 to 1, and gives `color`. */
GLuint quad_program(int es, const char *fragment_main);
void quad(GLuint program, float corner, float depth);

/* Each is left bound. */
GLuint texture(GLenum target);
GLuint buffer(GLenum target);
GLuint framebuffer(GLsizei samples);

/* 4096 bytes, until the next call. As floats they are small. */
const GLubyte *noise(int seed);

#endif
