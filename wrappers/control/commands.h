/* What `tracedump ctl` can ask of this process. The protocol is in trace/control.h. */
#ifndef WRAPPERS_CONTROL_COMMANDS_H
#define WRAPPERS_CONTROL_COMMANDS_H

#include "thread.h"
#include "trace/control.h"

struct control_answer {
    char texts[TRACE_CONTROL_ANSWER_MAX];
    size_t size;
};

/* On the control thread. It may wait a moment for the program's frame to end. */
void control_answer_request(char *request, struct control_answer *answer);
/* On a thread of the program: carries out the command that waits, if there is one. */
void control_frame_end(struct tracer_thread *thread);
/* Before the control thread starts: a forked child must forget its parent's command. */
void control_reset_commands(void);

#endif
