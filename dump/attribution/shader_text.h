/* Fetches a shader's source from the trace, since the tracker keeps only its hash. */
#ifndef DUMP_ATTRIBUTION_SHADER_TEXT_H
#define DUMP_ATTRIBUTION_SHADER_TEXT_H

#include "attribution/programs.h"

/* One text or several, as one, in a copy that the caller frees; NULL if there is none. */
char *shader_text_join(struct state_text text, size_t *size);

/* Private. A seek for each shader would decode its chunk again, so all are fetched in one pass. */
struct shader_texts {
    struct map by_hash;
    uint64_t first_call, last_call;
};

struct shader_texts shader_texts_none(void);
void shader_texts_want(struct shader_texts *texts, const struct program *shader);
/* Fetches all that are wanted. It moves the reader. */
void shader_texts_load(struct shader_texts *texts, struct trace_reader *reader);
/* The text has no terminator. NULL if it was not wanted, or is not in the trace. */
const char *shader_texts_find(const struct shader_texts *texts, const struct program *shader,
                              size_t *size);
void shader_texts_free(struct shader_texts *texts);

/* Such as "vertex shader". */
const char *shader_text_stage(const struct program *shader);

#endif
