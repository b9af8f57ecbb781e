/* What a list of texts holds that its stored form cannot. */
#ifndef WRAPPERS_TEXTS_H
#define WRAPPERS_TEXTS_H

#include "thread.h"

/* A hook: records an event for each entry that is null, as it is stored like an empty one. */
void tracer_note_null_texts(struct tracer_thread *thread, const void *texts, int64_t count);

#endif
