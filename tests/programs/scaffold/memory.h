/* For programs that check which memory is read, and what is drawn from it. */
#ifndef SCAFFOLD_MEMORY_H
#define SCAFFOLD_MEMORY_H

#include "scaffold/scaffold.h"

#define SCAFFOLD_SIDE 8
#define SCAFFOLD_PAGE 4096

/* Colours as bytes in memory: red first. */
#define SCAFFOLD_BLACK 0x00000000U
#define SCAFFOLD_RED 0xff0000ffU
#define SCAFFOLD_GREEN 0xff00ff00U
#define SCAFFOLD_BLUE 0xffff0000U

/* A strip that covers the surface. */
extern const GLfloat scaffold_quad[4][2];

/* A copy, or zeros for NULL, whose last byte is followed by an unreadable page. Never freed. */
void *scaffold_before_guard(const void *data, size_t size);
/* The same, whose first byte follows an unreadable page. */
void *scaffold_after_guard(const void *data, size_t size);

/* A small pbuffer, as scaffold_pbuffer_open, whose GL errors are printed on stdout. */
struct scaffold_pbuffer scaffold_canvas_open(EGLenum api);
/* Draws attribute 0 as the position and attribute 1 as the colour. */
void scaffold_use_color_program(void);
/* Checks that the whole surface has this colour, and clears it. */
void scaffold_expect(GLuint color);
/* A new buffer, left bound. */
GLuint scaffold_buffer(GLenum target, const void *data, size_t size);

#endif
