/*
 * GLX and EGL, in the terms of embedded/reproducer.c. The C file has one thread, which takes up the
 * context of whichever recorded thread makes the next call.
 */
#ifndef DUMP_REPRODUCER_WINDOWS_H
#define DUMP_REPRODUCER_WINDOWS_H

#include "reproducer/draft.h"

/* NULL if memory ran out. */
struct windows *windows_create(void);
void windows_destroy(struct windows *windows);
/* Defines the contexts and surfaces. */
void windows_finish(struct draft *draft);

/* For a call of GLX or EGL. */
void windows_on_call(struct draft *draft);
/* For the events of those names. */
void windows_on_config(struct draft *draft);
void windows_on_drawable(struct draft *draft);
void windows_on_setup(struct draft *draft);
/* A surface whose size is not recorded gets that of the first viewport. */
void windows_on_viewport(struct draft *draft, const int32_t box[4]);

/* Before a call of GL. False if its thread has no context, so that it did nothing. */
bool windows_enter(struct draft *draft);

#endif
