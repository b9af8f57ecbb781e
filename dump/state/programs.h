/*
 * The shader programs of a trace. A number stands for one shader, one linking of a program or one
 * combination of stages. Several numbers may come to have one name, so merge by name.
 */
#ifndef DUMP_STATE_PROGRAMS_H
#define DUMP_STATE_PROGRAMS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PROGRAM_NONE 0U
#define PROGRAM_OTHER 1U
#define PROGRAM_FIXED_FUNCTION 2U
/* Numbers are below the limit. */
#define PROGRAM_LIMIT 131072U

struct programs;

/*
 * Its label, else a hash of its sources; for a shader, that of the first program to link it. A
 * label may come late, so ask at the end. The text lasts as long as the tracker.
 */
const char *programs_name(struct programs *programs, uint32_t program);

#endif
