/* The GL constants that the converters need. The header only declares: nothing links to GL. */
#ifndef EXCHANGE_MODEL_ENUMS_H
#define EXCHANGE_MODEL_ENUMS_H

#include <GL/gl.h>

#define GL_POINT_SIZE_ARRAY_OES 0x8B9C

#endif
