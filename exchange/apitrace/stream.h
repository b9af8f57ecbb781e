/* The bytes of an apitrace file, from behind whichever compression it has. */
#ifndef EXCHANGE_APITRACE_STREAM_H
#define EXCHANGE_APITRACE_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* apitrace writes chunks of 1 MiB. */
#define APITRACE_MAX_CHUNK (16U << 20)

enum apitrace_ending {
    APITRACE_READING,
    APITRACE_ENDED,
    APITRACE_CUT,
    APITRACE_DAMAGED
};

struct apitrace_stream {
    /* What is decompressed and not yet read. The reader moves the cursor. */
    const uint8_t *cursor;
    const uint8_t *end;
    /* What comes after end, and for damage, why. */
    enum apitrace_ending ending;
    const char *damage;

    const char *magic; /* that the file starts with; empty for brotli, which has none */

    FILE *file;
    const struct apitrace_codec *codec;
    void *decoder;
    uint8_t *input;
    size_t input_used;
    size_t input_size;
    size_t input_capacity;
    uint8_t *output;
    size_t output_capacity;
};

/* Reads the file from its start; the caller keeps the file. False if memory is short. */
bool apitrace_stream_open(struct apitrace_stream *stream, FILE *file);
void apitrace_stream_close(struct apitrace_stream *stream);
/* Once the cursor has reached the end: brings in more, or returns false and sets ending. */
bool apitrace_stream_refill(struct apitrace_stream *stream);

#endif
