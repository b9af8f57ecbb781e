/* What the fuzzers of the trace's files share. */
#ifndef TESTS_FUZZ_READING_H
#define TESTS_FUZZ_READING_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Makes the scratch folder, which goes at exit. */
void reading_set_up(void);
/* Asks the reader for everything, and touches all that it hands out. */
void reading_exercise(const char *path);

#endif
