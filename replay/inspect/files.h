/* The pixels of a state's images: as checksums, and as PNG files. */
#ifndef REPLAY_INSPECT_FILES_H
#define REPLAY_INSPECT_FILES_H

#include "inspect/reading.h"

struct image_files {
    struct reading reading;
    const char *folder;          /* NULL for checksums only */
    uint64_t call;               /* names the files */
    bool reads_first, reads_all; /* of each texture's and attachment's images */
    bool writes_all;
};

/* Sets the reading's functions for pixels. */
void image_files_attach(struct image_files *files);

#endif
