/* Keeps each text once, under a small number, in bounded memory. */
#ifndef COLLECTIONS_NAMES_H
#define COLLECTIONS_NAMES_H

#include "collections/map.h"

#define NAME_NONE 0U
/* A longer text is cut, and ends with a hash of the whole so that it stays distinct. */
#define NAME_MAX_BYTES 1024

struct names {
    struct map texts;
    size_t bytes_left;
};

#define NAMES_OF(most, most_bytes) ((struct names){MAP_OF(char *, most), (most_bytes)})

void names_free(struct names *names);
/*
 * The text's number, counting from 1; NAME_NONE at a limit, or if memory ran out. The text ends at
 * size, or at a NUL before that.
 */
uint32_t names_intern(struct names *names, const char *text, size_t size);
__attribute__((format(printf, 2, 3))) uint32_t names_format(struct names *names, const char *format,
                                                            ...);
/* Lasts as long as the table; NULL for NAME_NONE. */
const char *names_text(const struct names *names, uint32_t name);

#endif
