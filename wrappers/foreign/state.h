/* What foreign/textures.c keeps for each share group. */
#ifndef WRAPPERS_FOREIGN_STATE_H
#define WRAPPERS_FOREIGN_STATE_H

#include <stdbool.h>

#include "collections/map.h"

struct foreign_group {
    _Atomic bool has_textures;
    struct map textures; /* by name */
};

#endif
