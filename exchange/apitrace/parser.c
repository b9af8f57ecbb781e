#include "apitrace/parser.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "apitrace/storage.h"

#define RESULT_PLACE APITRACE_MAX_ARGUMENTS

struct open_call {
    uint64_t no;
    uint64_t thread;
    const struct apitrace_signature *signature;
    bool has_backtrace;
    /* For each argument and the result: 0, or one more than its place in the storage. */
    uint32_t places[APITRACE_MAX_ARGUMENTS + 1];
    struct apitrace_storage storage;
};

struct apitrace_parser {
    struct apitrace_decoder decoder;
    const char *program;
    uint64_t next_no;
    /* The open calls come first, oldest first. The others are spare. */
    struct open_call *calls[APITRACE_MAX_OPEN_CALLS];
    size_t open_count;
    struct open_call *handed_out;
    struct apitrace_call current;
};

static void read_properties(struct apitrace_parser *parser)
{
    for (const char *key; *(key = apitrace_decode_name(&parser->decoder));) {
        const char *value = apitrace_decode_name(&parser->decoder);
        if (!strcmp(key, APITRACE_PROGRAM_PROPERTY))
            parser->program = value;
    }
}

static bool read_header(struct apitrace_parser *parser, struct trace_error *error)
{
    struct apitrace_decoder *decoder = &parser->decoder;
    decoder->version = apitrace_decode_uint(decoder);
    if (decoder->ending && !*decoder->stream.magic)
        return trace_fail(error, "it is not an apitrace file");
    if (!decoder->ending &&
        (decoder->version < APITRACE_VERSION_OLDEST || decoder->version > APITRACE_VERSION_NEWEST))
        return trace_fail(error, "it is not an apitrace file of version 1 to 6: it gives %" PRIu64,
                          decoder->version);
    if (decoder->version >= APITRACE_VERSION_PROPERTIES) {
        apitrace_decode_uint(decoder); /* the version that the calls were first recorded in */
        read_properties(parser);
    }
    if (decoder->ending == APITRACE_DAMAGED)
        return trace_fail(error, "its header cannot be read: %s", decoder->damage);
    return !decoder->ending || trace_fail(error, "it ends before its first call");
}

struct apitrace_parser *apitrace_parser_create(FILE *file, struct trace_error *error)
{
    struct apitrace_parser *parser = calloc(1, sizeof *parser);
    if (!parser || !apitrace_decoder_open(&parser->decoder, file))
        trace_fail(error, "out of memory");
    else if (read_header(parser, error))
        return parser;
    apitrace_parser_destroy(parser);
    return NULL;
}

void apitrace_parser_destroy(struct apitrace_parser *parser)
{
    if (!parser)
        return;
    for (size_t i = 0; i < APITRACE_MAX_OPEN_CALLS && parser->calls[i]; i++) {
        apitrace_storage_release(&parser->calls[i]->storage);
        free(parser->calls[i]);
    }
    apitrace_decoder_release(&parser->decoder);
    free(parser);
}

unsigned apitrace_parser_version(const struct apitrace_parser *parser)
{
    return (unsigned)parser->decoder.version;
}

const char *apitrace_parser_program(const struct apitrace_parser *parser)
{
    return parser->program;
}

static void read_value(struct apitrace_decoder *decoder, struct open_call *call, size_t index)
{
    size_t place = apitrace_storage_decode(&call->storage, decoder);
    if (!decoder->ending)
        call->places[index] = (uint32_t)place + 1;
}

static void read_details(struct apitrace_decoder *decoder, struct open_call *call)
{
    for (uint8_t detail; (detail = apitrace_decode_byte(decoder)) != APITRACE_DETAIL_END;) {
        uint64_t number = detail == APITRACE_DETAIL_RESULT ? 0 : apitrace_decode_uint(decoder);
        switch (detail) {
        case APITRACE_DETAIL_ARGUMENT:
            if (number < call->signature->count)
                read_value(decoder, call, number);
            else
                apitrace_decoder_fail(decoder, "a call has more arguments than its function");
            break;
        case APITRACE_DETAIL_RESULT:
            read_value(decoder, call, RESULT_PLACE);
            break;
        case APITRACE_DETAIL_THREAD:
            call->thread = number;
            break;
        case APITRACE_DETAIL_BACKTRACE:
            call->has_backtrace = true;
            for (uint64_t i = 0; i < number && !decoder->ending; i++)
                apitrace_decode_signature(decoder, APITRACE_KIND_FRAME);
            break;
        case APITRACE_DETAIL_FLAGS:
            break;
        default:
            apitrace_decoder_fail(decoder, "a call has a detail of an unknown type");
        }
    }
}

static void read_enter(struct apitrace_parser *parser)
{
    struct apitrace_decoder *decoder = &parser->decoder;
    struct open_call **slot = &parser->calls[parser->open_count];
    if (!*slot && !(*slot = calloc(1, sizeof **slot))) {
        apitrace_decoder_fail(decoder, "out of memory");
        return;
    }
    struct open_call *call = *slot;
    call->no = parser->next_no++;
    call->thread = decoder->version >= APITRACE_VERSION_THREADS ? apitrace_decode_uint(decoder) : 0;
    call->signature = apitrace_decode_signature(decoder, APITRACE_KIND_CALL);
    call->has_backtrace = false;
    memset(call->places, 0, call->signature->count * sizeof *call->places);
    call->places[RESULT_PLACE] = 0;
    read_details(decoder, call);
    if (!decoder->ending)
        parser->open_count++;
}

static const struct apitrace_call *hand_out(struct apitrace_parser *parser, size_t index,
                                            bool returned)
{
    struct open_call *open = parser->calls[index];
    parser->open_count--;
    memmove(&parser->calls[index], &parser->calls[index + 1],
            (parser->open_count - index) * sizeof *parser->calls);
    parser->calls[parser->open_count] = parser->handed_out = open;

    const struct apitrace_value *values = apitrace_storage_settle(&open->storage);
    struct apitrace_call *call = &parser->current;
    call->thread = open->thread;
    call->signature = open->signature;
    call->returned = returned;
    call->has_backtrace = open->has_backtrace;
    for (uint32_t i = 0; i < open->signature->count; i++)
        call->arguments[i] = open->places[i] ? &values[open->places[i] - 1] : NULL;
    call->result = open->places[RESULT_PLACE] ? &values[open->places[RESULT_PLACE] - 1] : NULL;
    return call;
}

/* For a call that was never entered, or was given up as one too many. */
static void skip_leave(struct apitrace_decoder *decoder)
{
    static const struct apitrace_signature any = {.count = APITRACE_MAX_ARGUMENTS};
    struct open_call unknown = {.signature = &any};
    read_details(decoder, &unknown);
    apitrace_storage_clear(&unknown.storage, decoder);
    apitrace_storage_release(&unknown.storage);
}

static const struct apitrace_call *read_leave(struct apitrace_parser *parser)
{
    uint64_t no = apitrace_decode_uint(&parser->decoder);
    for (size_t i = parser->open_count; i-- > 0;) {
        if (parser->calls[i]->no != no)
            continue;
        read_details(&parser->decoder, parser->calls[i]);
        return parser->decoder.ending ? NULL : hand_out(parser, i, true);
    }
    skip_leave(&parser->decoder);
    return NULL;
}

const struct apitrace_call *apitrace_parser_next(struct apitrace_parser *parser)
{
    struct apitrace_decoder *decoder = &parser->decoder;
    if (parser->handed_out)
        apitrace_storage_clear(&parser->handed_out->storage, decoder);
    parser->handed_out = NULL;

    const struct apitrace_call *call = NULL;
    while (!call && parser->open_count < APITRACE_MAX_OPEN_CALLS &&
           apitrace_decoder_has_more(decoder)) {
        uint8_t event = apitrace_decode_byte(decoder);
        if (event == APITRACE_ENTER)
            read_enter(parser);
        else if (event == APITRACE_LEAVE)
            call = read_leave(parser);
        else
            apitrace_decoder_fail(decoder, "an event is of an unknown type");
    }
    /* At the end, or with too many open, the oldest is taken never to return. */
    return call || !parser->open_count ? call : hand_out(parser, 0, false);
}

enum apitrace_ending apitrace_parser_ending(const struct apitrace_parser *parser,
                                            const char **damage)
{
    *damage = parser->decoder.damage;
    return parser->decoder.ending;
}
