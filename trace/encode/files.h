/* Creates a trace's files: private to the user, and never through a link that another planted. */
#ifndef TRACE_ENCODE_FILES_H
#define TRACE_ENCODE_FILES_H

#include <limits.h>

#include "encode/output.h"
#include "trace/error.h"

enum files_claim {
    FILES_CLAIMED,
    FILES_TAKEN, /* the error says by what */
    FILES_FAILED
};

/*
 * Makes path and its sidecar anew. The trace stays locked until
 * its descriptor is closed. With replace, files give way unless they are locked or have this
 * run_id; a run_id of 0 matches none.
 */
enum files_claim files_claim(const char *path, bool replace, uint64_t run_id,
                             int descriptors[FILE_COUNT], struct trace_error *error);
/* Why no trace may take the place of that file, or NULL. */
const char *files_why_kept(const char *path);
/* Opens path + suffix if it is a regular file. Returns the descriptor, or -1 with errno. */
int files_open_beside(const char *path, const char *suffix, int flags);
void files_remove_beside(const char *path, const char *suffix);
/* The same, unless another file has taken the name since the descriptor was opened. */
void files_remove_opened(int descriptor, const char *path, const char *suffix);
void files_close(const int descriptors[FILE_COUNT]);

void files_new_uuid(uint8_t uuid[16]);

#endif
