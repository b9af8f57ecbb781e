/* The generated names of the commands, in strcmp's order, which is also that of their ids. */
#ifndef GL_NAMES_H
#define GL_NAMES_H

#include "gl/ids.h"

extern const char gl_name_text[];
extern const uint32_t gl_name_offsets[GL_COMMAND_COUNT];

#endif
