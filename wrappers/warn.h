/* Telling the user. From any of the program's threads; all keep errno. */
#ifndef WRAPPERS_WARN_H
#define WRAPPERS_WARN_H

#include <stdbool.h>

/* A line on stderr, after "glxtrace: ". */
__attribute__((format(printf, 1, 2))) void tracer_say(const char *format, ...);
/* A line on stderr and a warning in the trace. The same text again is dropped. */
__attribute__((format(printf, 1, 2))) void tracer_warn(const char *format, ...);
/* A note in the trace alone; see trace/notes.h. Only a warning waits for there to be a trace. */
__attribute__((format(printf, 2, 3))) void tracer_note(const char *key, const char *format, ...);
/* The same, but a note with this key and text is made only once. */
__attribute__((format(printf, 2, 3))) void tracer_note_once(const char *key, const char *format,
                                                            ...);

/* Whether this key and text are new to this function. Past a few hundred, nothing is. */
bool tracer_first_mention(const char *key, const char *text);
/* Notes the warnings that came before there was a trace. */
void tracer_note_early_warnings(void);
/* In the child of a fork, whose trace has none of the parent's notes. */
void tracer_forget_mentions(void);

#endif
