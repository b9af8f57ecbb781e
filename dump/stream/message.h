/* Lines on stderr, after the program's name. The whole line is escaped for a terminal. */
#ifndef DUMP_STREAM_MESSAGE_H
#define DUMP_STREAM_MESSAGE_H

/* Returns STATUS_ERROR, so that a failing command can return it. */
__attribute__((format(printf, 1, 2))) int message_error(const char *format, ...);
int message_out_of_memory(void);
__attribute__((format(printf, 1, 2))) void message_warning(const char *format, ...);
__attribute__((format(printf, 1, 2))) void message_note(const char *format, ...);

#endif
