/* A recorded list of GLX or EGL keys and values. It need not be terminated. */
#ifndef REPLAY_HOOKS_ATTRIBUTE_LIST_H
#define REPLAY_HOOKS_ATTRIBUTE_LIST_H

#include "decode/call.h"

struct replay_attribute_list {
    struct replay_data data;
    size_t element_size; /* 4 or 8 */
};

/* The key's last value, or the fallback. */
static inline int replay_attribute(struct replay_attribute_list list, int key, int fallback)
{
    /* The low half of a wide element comes first, and is all that a known key uses. */
    size_t step = list.element_size / sizeof(int32_t);
    const int32_t *items = list.data.start;
    for (size_t at = 0; items && at + 2 * step <= list.data.size / sizeof *items; at += 2 * step)
        if (items[at] == key)
            fallback = items[at + step];
    return fallback;
}

#endif
