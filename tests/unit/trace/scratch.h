/* A temporary folder for each test, and whole-file access for damaging what is in it. */
#ifndef TESTS_TRACE_SCRATCH_H
#define TESTS_TRACE_SCRATCH_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "format/bytes.h"

int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

/* The path of that name in the folder; it is valid for the next few calls. */
const char *scratch_path(const char *name);
bool scratch_exists(const char *name);
struct bytes scratch_read(const char *name);
void scratch_write(const char *name, const void *data, size_t size);

#endif
