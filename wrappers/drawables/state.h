/* What drawables/presents.c keeps for each context. */
#ifndef WRAPPERS_DRAWABLES_STATE_H
#define WRAPPERS_DRAWABLES_STATE_H

#include <stdbool.h>

struct present_context {
    bool buffering_known, single_buffered;
    bool front_selected, front_was_selected;
    /* Since the last frame ended. */
    bool drawn, front_drawn;
    bool back_drawn; /* since it was last shown */
    bool has_swapped;
    bool ended_without_swap;
    bool ended_since_terminator;
};

#endif
