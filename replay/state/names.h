/*
 * Translates the names that the recording's driver gave into those of this one. Only pairs that
 * differ are kept. Any other name stands for itself, which serves programs that pick their own.
 */
#ifndef REPLAY_STATE_NAMES_H
#define REPLAY_STATE_NAMES_H

#include "collections/map.h"

/* Zeroed, it is empty. */
struct replay_names {
    struct map to_real;
    struct map to_recorded;
    struct map repeated; /* the real names that frames have made which are to be repeated */
};

void replay_names_free(struct replay_names *names);
/* The driver has made an object. False if memory ran out. */
bool replay_names_pair(struct replay_names *names, uint64_t recorded, uint64_t real);
/* The frames that are to be repeated have made it. False if memory ran out. */
bool replay_names_note_repeated(struct replay_names *names, uint64_t real);
bool replay_names_is_repeated(const struct replay_names *names, uint64_t real);
/* A name that cannot stand for itself, as another leads there, gets a spare one for good. */
uint64_t replay_names_translate(struct replay_names *names, uint64_t recorded);
/* For names that are pointers, which must never stand for themselves: 0 if it is unknown. */
uint64_t replay_names_translate_pointer(const struct replay_names *names, uint64_t recorded);
bool replay_names_pair_pointer(struct replay_names *names, uint64_t recorded, uint64_t real);

#endif
