/* Which of the contents that a snapshot gives are read before they are wholly overwritten. */
#ifndef DUMP_TRIM_READS_H
#define DUMP_TRIM_READS_H

#include "attribution/aspects.h"

/* The data of each state object. */
struct inheritance {
    uint32_t node;    /* the user's, plus one; 0 if the object has no inherited contents */
    uint8_t standing; /* the aspects that still are as the snapshot gave them */
    uint8_t read;     /* those that were read so */
};

static inline struct inheritance *inheritance_of(const struct state_object *object)
{
    return (struct inheritance *)object->data;
}

/* For each event of a call that is no part of the set-up. */
void reads_follow(const struct followed_call *followed, const struct state_event *event);
/* Whether the event is that of a draw that takes vertices or indices from buffers. */
bool reads_vertices(const struct state_event *event);
/* A frame ends, and shows the context's surface. */
void reads_follow_frame(const struct state_object *context);

#endif
