/* What a trace's notes say of how its times were measured. */
#ifndef DUMP_SUMMARY_DRIVER_NOTES_H
#define DUMP_SUMMARY_DRIVER_NOTES_H

#include <string.h>

#include "trace/reader.h"

/* A GPU mode came into use: as it was set, or as the auto mode chose it. */
static inline bool note_is_gpu_mode(const struct trace_note *note)
{
    return strcmp(note->key, TRACE_NOTE_GPU_MODE) == 0 ||
           strcmp(note->key, TRACE_NOTE_GPU_MODE_CHOSEN) == 0;
}

bool notes_have_gpu_mode(const struct trace_reader *reader, const char *mode);
bool notes_have_spans(const struct trace_reader *reader);
/* "true" if it holds for any context, else "false", or NULL if it is not known. */
const char *notes_driver_threaded(const struct trace_reader *reader);
bool notes_driver_is_threaded(const struct trace_reader *reader);
/* The latest figure for what was taken out of each isolated call, or TRACE_UNMEASURED. */
int64_t notes_isolation_ns(const struct trace_reader *reader);

#endif
