#ifndef WRAPPERS_LOOKUP_DLSYM_H
#define WRAPPERS_LOOKUP_DLSYM_H

#include "lookup/loader.h"

/*
 * Decides for dlsym_entry.S: returns the dlsym to jump to, or NULL when *answer is the result.
 * A jump leaves the return address alone, by which glibc finds the caller of RTLD_NEXT.
 */
tracer_dlsym_function tracer_dlsym_route(void *handle, const char *name, const void *caller,
                                         void **answer);

#endif
