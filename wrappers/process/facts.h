/* Notes on the program, the machine and the driver. */
#ifndef WRAPPERS_PROCESS_FACTS_H
#define WRAPPERS_PROCESS_FACTS_H

void tracer_facts_note_process(void);
/* Of the current context, unless that driver is noted already. */
void tracer_facts_note_driver(void);

#endif
