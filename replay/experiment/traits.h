/* What each command is to an experiment; specs/experiments.py explains the words. */
#ifndef REPLAY_EXPERIMENT_TRAITS_H
#define REPLAY_EXPERIMENT_TRAITS_H

#include <stdint.h>

#include "gl/ids.h"

enum experiment_trait {
    TRAIT_DRAWS = 1 << 0,
    TRAIT_IS_BATCH = 1 << 1,
    TRAIT_IS_SCISSORED = 1 << 2,
    TRAIT_COPIES = 1 << 3,
    TRAIT_COMPUTES = 1 << 4,
    TRAIT_UPLOADS = 1 << 5,
    TRAIT_WAITS = 1 << 6,
    TRAIT_USES_SCISSOR = 1 << 7,
    TRAIT_SWITCHES = 1 << 8,
    TRAIT_USES_TEXTURES = 1 << 9,
    TRAIT_USES_QUERIES = 1 << 10,
    TRAIT_NEEDS_QUERIES = 1 << 11,
    TRAIT_MAPS = 1 << 12,
    TRAIT_SETS_SOURCE = 1 << 13,
    TRAIT_IS_WINDOW_SYSTEM = 1 << 14
};

struct experiment_traits {
    uint16_t bits;
    uint8_t count, instances; /* the places of these arguments plus one, or 0 */
};

extern const struct experiment_traits experiment_traits[GL_SIGNATURE_COUNT];

#endif
