/* Fetches a shader's source from the trace, since the tracker keeps only its hash. */
#ifndef DUMP_STATE_SHADER_TEXT_H
#define DUMP_STATE_SHADER_TEXT_H

#include "state/programs.h"

/* One text or several, as one, in a copy that the caller frees; NULL if there is none. */
char *shader_text_join(struct state_text text, size_t *size);
/* Moves the reader. The caller frees the text, which has no terminator. NULL if it is not there. */
char *shader_text_fetch(struct trace_reader *reader, const struct program *shader, size_t *size);
/* Such as "vertex shader". */
const char *shader_text_stage(const struct program *shader);

#endif
