#ifndef WRAPPERS_PROCESS_MODULE_NOTES_H
#define WRAPPERS_PROCESS_MODULE_NOTES_H

/* Notes the modules that the trace lacks, so that call sites resolve. Cheap if none is new. */
void tracer_modules_note_new(void);
/* In the child of a fork. */
void tracer_modules_forget(void);

#endif
