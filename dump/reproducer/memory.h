/* The memory that GL reads behind a call's back: client arrays and mapped buffers. */
#ifndef DUMP_REPRODUCER_MEMORY_H
#define DUMP_REPRODUCER_MEMORY_H

#include "reproducer/draft.h"

/* NULL if memory ran out. */
struct memory *memory_create(void);
void memory_destroy(struct memory *memory);
/* Declares the arrays, once their sizes are known. */
void memory_finish(struct draft *draft);

/* For the events of those names. */
void memory_on_client_array(struct draft *draft);
void memory_on_mapped_write(struct draft *draft);

/* The call in progress may have pointed any array elsewhere. */
void memory_forget_pointers(struct memory *memory);
/* For a call that points an array at the program's memory: what stands for that, and its stride. */
struct identifier memory_point(struct draft *draft, int64_t *stride);
/* The variable for the result of a call that maps a buffer. */
struct identifier memory_map(struct draft *draft, uint64_t address);
/* The buffer of that serial number is no longer mapped. */
void memory_unmap(struct memory *memory, uint64_t buffer);

#endif
