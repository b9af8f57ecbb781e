#ifndef REPLAY_FOLDER_H
#define REPLAY_FOLDER_H

#include "trace/error.h"

/* With its parents. It may exist. */
bool replay_make_folder(const char *path, struct trace_error *error);

#endif
