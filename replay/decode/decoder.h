/* Turns a trace's records into calls, and makes every check that needs no context. */
#ifndef REPLAY_DECODE_DECODER_H
#define REPLAY_DECODE_DECODER_H

#include "decode/call.h"
#include "trace/reader.h"

struct replay_decoder;

/* NULL if memory ran out. */
struct replay_decoder *replay_decoder_create(const struct trace_schema *schema);
void replay_decoder_destroy(struct replay_decoder *decoder);

/*
 * Loads the reader's latest record, and returns the bytes that its call takes, a multiple of 8;
 * 0 if the trace is damaged.
 */
size_t replay_decoder_load(struct replay_decoder *decoder, struct trace_reader *reader,
                           const struct trace_call *record);
/* Lays out the record that was just loaded. */
void replay_decoder_store(struct replay_decoder *decoder, const struct trace_call *record,
                          struct replay_call *call);

/* The enum gl_id of the command or event with this name and these types; or -1, and the flaw. */
int replay_signature_match(const struct trace_signature *signature, enum replay_flaw *flaw);

#endif
