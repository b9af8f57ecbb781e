/* When things were last seen, in fixed memory. One that is crowded out counts as never seen. */
#ifndef DUMP_ADVICE_SIGHTINGS_H
#define DUMP_ADVICE_SIGHTINGS_H

#include <stdint.h>

#define SIGHTINGS 65536U
#define NEVER_SEEN UINT64_MAX

/* Ready when zeroed. */
struct sightings {
    struct sighting {
        uint64_t hash, frame;
    } places[SIGHTINGS];
};

/* Notes it, and returns how many frames ago it was last seen. */
static inline uint64_t sightings_note(struct sightings *sightings, uint64_t hash, uint64_t frame)
{
    struct sighting *place = &sightings->places[hash % SIGHTINGS];
    uint64_t age = place->hash == hash ? frame - place->frame : NEVER_SEEN;
    *place = (struct sighting){hash, frame};
    return age;
}

#endif
