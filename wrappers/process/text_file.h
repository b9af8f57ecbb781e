#ifndef WRAPPERS_PROCESS_TEXT_FILE_H
#define WRAPPERS_PROCESS_TEXT_FILE_H

#include <stddef.h>

/* Reads as much of a file as fits before a terminator, and returns how much: 0 if it cannot. */
size_t tracer_text_file_start(const char *path, char *text, size_t size);

#endif
