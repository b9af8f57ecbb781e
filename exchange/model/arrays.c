#include "model/arrays.h"

#include <string.h>

#include "model/enums.h"

#define TAIL ARRAY_STRIDE, ARRAY_DATA
#define GENERIC GL_VERTEX_ATTRIB_ARRAY_POINTER

static const struct array_function functions[] = {
    {"glVertexPointer",
     "glVertex",
     GL_VERTEX_ARRAY,
     0,
     ARRAY_PLAIN,
     {ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {"glNormalPointer", "glNormal", GL_NORMAL_ARRAY, 3, ARRAY_PLAIN, {ARRAY_TYPE, TAIL}},
    {"glColorPointer", "glColor", GL_COLOR_ARRAY, 0, ARRAY_PLAIN, {ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {"glIndexPointer", "glIndex", GL_INDEX_ARRAY, 1, ARRAY_PLAIN, {ARRAY_TYPE, TAIL}},
    {"glTexCoordPointer",
     "glMultiTexCoord",
     GL_TEXTURE_COORD_ARRAY,
     0,
     ARRAY_PLAIN,
     {ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {"glEdgeFlagPointer", "glEdgeFlag", GL_EDGE_FLAG_ARRAY, 1, ARRAY_PLAIN, {TAIL}},
    {"glFogCoordPointer", "glFogCoord", GL_FOG_COORD_ARRAY, 1, ARRAY_PLAIN, {ARRAY_TYPE, TAIL}},
    {"glSecondaryColorPointer",
     "glSecondaryColor",
     GL_SECONDARY_COLOR_ARRAY,
     0,
     ARRAY_PLAIN,
     {ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {"glPointSizePointerOES",
     "glPointSize",
     GL_POINT_SIZE_ARRAY_OES,
     1,
     ARRAY_PLAIN,
     {ARRAY_TYPE, TAIL}},
    {"glVertexAttribIPointer",
     "glVertexAttribI",
     GENERIC,
     0,
     ARRAY_INTEGER,
     {ARRAY_INDEX, ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {"glVertexAttribLPointer",
     "glVertexAttribL",
     GENERIC,
     0,
     ARRAY_DOUBLE,
     {ARRAY_INDEX, ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {"glVertexAttribPointer",
     "glVertexAttrib",
     GENERIC,
     0,
     ARRAY_PLAIN,
     {ARRAY_INDEX, ARRAY_SIZE, ARRAY_TYPE, ARRAY_VARIETY, TAIL}},
    {"glVertexAttribPointerNV",
     "glVertexAttrib",
     GENERIC,
     0,
     ARRAY_PLAIN,
     {ARRAY_INDEX, ARRAY_SIZE, ARRAY_TYPE, TAIL}},
    {0},
};

const struct array_function *array_function_of(const struct trace_signature *signature)
{
    for (const struct array_function *function = functions; function->name; function++) {
        unsigned last = signature->param_count - 1;
        if (!strcmp(function->name, signature->canonical) && last < sizeof function->fields &&
            function->fields[last] == ARRAY_DATA)
            return function;
    }
    return NULL;
}

const struct array_function *array_function_for(const struct trace_value *event)
{
    uint64_t variety = event[ARRAY_VARIETY].u;
    if (variety == ARRAY_NORMALIZED || event[ARRAY_NAME].u != GENERIC)
        variety = ARRAY_PLAIN;
    for (const struct array_function *function = functions; function->name; function++) {
        if (function->array == event[ARRAY_NAME].u && function->variety == variety)
            return function;
    }
    return NULL;
}

bool array_function_is_per_texture_unit(const struct array_function *function)
{
    return function->array == GL_TEXTURE_COORD_ARRAY;
}

void array_function_describe(const struct array_function *function,
                             const struct trace_value *arguments, struct trace_value *event)
{
    for (int field = 0; field < ARRAY_DATA; field++)
        event[field] = (struct trace_value){.form = TRACE_FORM_SCALAR};
    event[ARRAY_NAME].u = function->array;
    event[ARRAY_SIZE].u = function->size;
    event[ARRAY_TYPE].u = GL_UNSIGNED_BYTE; /* of edge flags */
    event[ARRAY_VARIETY].u = function->variety;
    for (int i = 0; function->fields[i] != ARRAY_DATA; i++) {
        bool is_flag = function->fields[i] == ARRAY_VARIETY;
        event[function->fields[i]].u = is_flag ? arguments[i].u != 0 : arguments[i].u;
    }
}
