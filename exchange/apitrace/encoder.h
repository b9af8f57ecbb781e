/* Writes the smallest parts of an apitrace stream, in snappy chunks. */
#ifndef EXCHANGE_APITRACE_ENCODER_H
#define EXCHANGE_APITRACE_ENCODER_H

#include "apitrace/format.h"
#include "exchange/export.h"

struct apitrace_encoder;

/* Writes the header. program may be NULL. NULL if memory is short. */
struct apitrace_encoder *apitrace_encoder_create(struct exchange_sink sink, const char *program);
/* Writes the last chunk and frees the encoder. */
void apitrace_encoder_close(struct apitrace_encoder *encoder);

void apitrace_encode_byte(struct apitrace_encoder *encoder, uint8_t byte);
void apitrace_encode_bytes(struct apitrace_encoder *encoder, const void *data, size_t size);
void apitrace_encode_zeros(struct apitrace_encoder *encoder, uint64_t size);
void apitrace_encode_uint(struct apitrace_encoder *encoder, uint64_t value);
void apitrace_encode_name(struct apitrace_encoder *encoder, const char *name);

/* These write whole values. */
void apitrace_encode_integer(struct apitrace_encoder *encoder, uint64_t bits, bool is_signed);
void apitrace_encode_pointer(struct apitrace_encoder *encoder, uint64_t address);
/* The tag is that of a string or a blob. */
void apitrace_encode_data(struct apitrace_encoder *encoder, enum apitrace_tag tag, const void *data,
                          size_t size);

#endif
