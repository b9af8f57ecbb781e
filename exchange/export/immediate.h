/*
 * No array may be set up between glBegin and glEnd, so there the one element that glArrayElement
 * reads from each is sent by itself, with glColor3ubv and the like.
 */
#ifndef EXCHANGE_EXPORT_IMMEDIATE_H
#define EXCHANGE_EXPORT_IMMEDIATE_H

#include "model/arrays.h"

struct immediate_call {
    char name[32];
    bool has_index;   /* as its first parameter, before the element */
    bool is_position; /* it ends the vertex, so it must come last */
    uint32_t index;
    uint32_t size;
    double element[4]; /* the largest; holds the bytes as they were */
};

/* False for an array of a packed or other unusual type. The name may yet be that of no function. */
bool immediate_call_for(const struct trace_value *event, struct immediate_call *call);

#endif
