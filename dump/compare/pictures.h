/* Whether two replays drew the same, by the thumbnails that their profiles hold. */
#ifndef DUMP_COMPARE_PICTURES_H
#define DUMP_COMPARE_PICTURES_H

#include "collections/names.h"

/* Adds a warning if they differ by more than rounding, or a profile is NULL or has none. */
void pictures_check(struct names *warnings, const char *base_path, const char *new_path);

#endif
