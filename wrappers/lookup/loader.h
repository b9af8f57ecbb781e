/*
 * The dynamic loader, past our own dlsym. None of these leaves an error for the program's dlerror,
 * but for a call through tracer_loader_dlsym.
 */
#ifndef WRAPPERS_LOOKUP_LOADER_H
#define WRAPPERS_LOOKUP_LOADER_H

#include "process/modules.h"

typedef void *(*tracer_dlsym_function)(void *handle, const char *name);

/* The C library's. */
tracer_dlsym_function tracer_loader_dlsym(void);
/* The one that the program would have had: the C library's, or another preload's. */
tracer_dlsym_function tracer_loader_next_dlsym(void);

/* RTLD_NEXT and RTLD_DEFAULT are as seen from the tracer. */
void *tracer_loader_symbol(void *handle, const char *name);
/* Looks in a module and in what that depends on. */
void *tracer_loader_symbol_from(const struct tracer_module *module, const char *name);
/* The same for the module whose soname starts with the prefix, if one is loaded. */
void *tracer_loader_find(const char *prefix, const char *name);

/* Keeps the module at this address loaded for good. */
void tracer_loader_pin(const void *address);

#endif
