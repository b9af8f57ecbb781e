/* The interface of a linked program, and the values of its uniforms. */
#ifndef GL_INSPECT_PROGRAMS_H
#define GL_INSPECT_PROGRAMS_H

#include "gl/inspect/inspector.h"

/* Samplers and images count as one GL_INT. */
struct gl_uniform_shape {
    GLenum component; /* GL_FLOAT, GL_DOUBLE, GL_INT, GL_UNSIGNED_INT, GL_BOOL or a 64-bit one */
    int columns;      /* 1 unless it is a matrix */
    int rows;
    bool is_opaque; /* a sampler or an image */
};

struct gl_uniform_shape gl_uniform_shape_of(GLenum type);
/* The target that a uniform of that type samples; GL_NONE if it is no sampler. */
GLenum gl_sampler_target(GLenum type);
/* The texture that such a uniform gets from the active unit. */
GLuint gl_sampler_texture(GLenum target);

struct gl_uniform {
    char *name; /* an array's has no [0] */
    GLenum type;
    struct gl_uniform_shape shape;
    bool is_array;
    int elements;
    /* Outside a block: the values by element and column, 4 or 8 bytes each. Otherwise NULL. */
    GLint location;
    void *values;
    size_t size;
    /* In a uniform block: its index, and the layout in bytes. Otherwise the index is -1. */
    GLint block;
    GLint offset, array_stride, matrix_stride, is_row_major;
};

struct gl_block {
    char *name;
    GLenum interface; /* GL_UNIFORM_BLOCK or GL_SHADER_STORAGE_BLOCK */
    GLuint index;
    GLint binding;
    GLint size;
};

struct gl_program_input {
    char *name;
    GLenum type;
    GLint location;
};

struct gl_program {
    struct gl_uniform *uniforms; /* but not GL's own, nor atomic counters */
    struct gl_block *blocks;
    struct gl_program_input *inputs;
    size_t uniform_count, block_count, input_count;
};

/* False, and empty, if the name is no linked program or memory ran out. */
bool gl_program_read(const struct gl_inspector *inspector, GLuint name, struct gl_program *program);
void gl_program_free(struct gl_program *program);

/* The shader types that the context has. Ends with GL_NONE. */
#define GL_MOST_STAGES 6
void gl_stages_list(const struct gl_inspector *inspector, GLenum stages[GL_MOST_STAGES + 1]);
/* The program that runs one of those stages, whether in use or in the bound pipeline; or 0. */
GLuint gl_program_of_stage(const struct gl_inspector *inspector, GLenum stage);

/* The subroutine that each location of that stage has now. Returns how many locations there are. */
#define GL_MOST_SUBROUTINE_UNIFORMS 1024
int gl_subroutines_read(const struct gl_inspector *inspector, GLenum stage,
                        GLuint indices[GL_MOST_SUBROUTINE_UNIFORMS]);

#endif
