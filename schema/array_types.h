/* The generated part of schema/arrays.h. */
#ifndef SCHEMA_ARRAY_TYPES_H
#define SCHEMA_ARRAY_TYPES_H

#include "schema/arrays.h"

/* The value of GL_BGRA, which stands for a size of 4. */
extern const int32_t array_size_bgra;

/* 0 for a packed or unknown type. */
uint32_t array_component_size(uint32_t type);
bool array_type_is_packed(uint32_t type);

#endif
