/* Writes calls as apitrace's events, with each value in the form that glretrace expects. */
#ifndef EXCHANGE_EXPORT_CALLS_H
#define EXCHANGE_EXPORT_CALLS_H

#include "apitrace/encoder.h"
#include "collections/map.h"

struct call_writer {
    struct apitrace_encoder *encoder;
    uint64_t next_no;
    /* By the address of a signature or a group; the index is apitrace's id. */
    struct map functions;
    struct map enums;
    struct map bitmasks;
    bool out_of_memory;
};

struct call_writer call_writer_start(struct apitrace_encoder *encoder);
void call_writer_release(struct call_writer *writer);

/*
 * A call is written in these steps:
 *
 *   call_writer_enter(...);
 *   call_writer_inputs(...);    or for one of them, call_writer_argument and then a value
 *   call_writer_leave(...);
 */
void call_writer_enter(struct call_writer *writer, const struct trace_signature *signature,
                       uint32_t thread, bool is_fake);
/* Leaves out the one at place skipped, if that is not -1. */
void call_writer_inputs(struct call_writer *writer, const struct trace_signature *signature,
                        const struct trace_value *values, int skipped);
void call_writer_argument(struct call_writer *writer, unsigned place);
void call_writer_leave(struct call_writer *writer, const struct trace_signature *signature,
                       const struct trace_value *values, bool returned);

/* All the steps, for a call that the program did not make. */
void call_writer_fake(struct call_writer *writer, const struct trace_signature *signature,
                      uint32_t thread, const struct trace_value *values);

#endif
