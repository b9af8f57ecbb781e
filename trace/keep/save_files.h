/* The names and the number of a session's saves. */
#ifndef TRACE_KEEP_SAVE_FILES_H
#define TRACE_KEEP_SAVE_FILES_H

#include "keep/excerpt.h"

/* Ready when zeroed. Release automatic when done. */
struct save_files {
    unsigned last_number;
    unsigned by_hand;
    struct bytes automatic; /* their numbers, oldest first */
};

/* Writes the excerpt as the next save. outcome comes with automatic set. */
void save_files_write(struct save_files *files, unsigned most, struct excerpt *excerpt,
                      struct trace_save *outcome);

#endif
