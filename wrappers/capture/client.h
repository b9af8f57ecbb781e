/* The events that carry client memory to a draw. No record may be open. */
#ifndef WRAPPERS_CAPTURE_CLIENT_H
#define WRAPPERS_CAPTURE_CLIENT_H

#include "shadow/state.h"
#include "thread.h"

/* Records count of the array's items from first on, packed. It reads no unreadable memory. */
void capture_client_array(struct tracer_thread *thread, const struct shadow_array *array,
                          uint64_t first, uint64_t count);
void capture_client_indices(struct tracer_thread *thread, uint32_t draw, const void *indices,
                            uint64_t size);

#endif
