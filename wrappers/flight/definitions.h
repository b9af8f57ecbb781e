/*
 * Of the calls that the flight recorder drops, finds those that reports still need: for each live
 * object its making, source, link and label, and for each context its bindings and open groups.
 */
#ifndef WRAPPERS_FLIGHT_DEFINITIONS_H
#define WRAPPERS_FLIGHT_DEFINITIONS_H

#include "trace/keep.h"

void definitions_carry_over(struct trace_prologue *prologue);

#endif
