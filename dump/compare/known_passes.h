/* The descriptions of passes by name, which outlast the walks of the runs that gave them. */
#ifndef DUMP_COMPARE_KNOWN_PASSES_H
#define DUMP_COMPARE_KNOWN_PASSES_H

#include "attribution/passes.h"
#include "collections/names.h"

struct known_passes {
    struct names texts;
    struct map by_name;
};

struct known_passes known_passes_none(void);
/* Copies it, unless the name is known already or there is no room. */
void known_passes_add(struct known_passes *known, const char *name,
                      const struct pass_description *description);
/* NULL if the name is not known. */
const struct pass_description *known_passes_find(const struct known_passes *known,
                                                 const char *name);
/* A zeroed one may be freed too. */
void known_passes_free(struct known_passes *known);

#endif
