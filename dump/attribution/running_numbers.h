/*
 * Finds the numbers in labels that count on from frame to frame, as in "Frame 1234". Labels that
 * differ only in their numbers are a family. It runs if its labels keep being new, where a fixed
 * set such as "cascade 0" to "cascade 3" comes round again.
 */
#ifndef DUMP_ATTRIBUTION_RUNNING_NUMBERS_H
#define DUMP_ATTRIBUTION_RUNNING_NUMBERS_H

#include "collections/names.h"

struct running_numbers {
    struct map families;
    uint64_t frame;
    bool has_sure;
};

struct running_numbers running_numbers_start(void);
void running_numbers_free(struct running_numbers *numbers);

/* Whether the label's family runs beyond doubt, so that its labels need not be kept apart. */
bool running_numbers_is_sure(const struct running_numbers *numbers, const char *label, size_t size);
/* Takes any other label as it is pushed; is_new if no earlier frame had it. */
void running_numbers_add(struct running_numbers *numbers, const char *label, size_t size,
                         bool is_new);
/* Writes the label with # for each number that runs, as far as is known. False if none does. */
bool running_numbers_fold(const struct running_numbers *numbers, const char *label, size_t size,
                          char folded[NAME_MAX_BYTES]);

#endif
