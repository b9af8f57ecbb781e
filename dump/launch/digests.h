/* Reads two files of tracereplay --digests side by side. One that is missing is empty. */
#ifndef DUMP_LAUNCH_DIGESTS_H
#define DUMP_LAUNCH_DIGESTS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct digests {
    FILE *files[2];
    /* Of the latest picture. One that the second replay did not get to differs. */
    uint64_t call;
    bool is_in_both, differs;
};

struct digests digests_open(const char *first, const char *second);
/* False at the end of the first file. */
bool digests_next(struct digests *digests);
void digests_close(struct digests *digests);

#endif
