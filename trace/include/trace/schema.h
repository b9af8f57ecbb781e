/*
 * The signatures and enum names that a trace carries, so that a reader needs no knowledge of GL.
 *
 * The schema is text, a declaration a line, with fields parted by one space:
 *
 *   group NAME FALLBACK [ENUM=HEX]...
 *   call NAME CANONICAL CLASS FLAGS RESULT [PARAM]...
 *   skip COUNT
 *
 *   FALLBACK   an earlier group to try for a value that this one lacks, or -
 *   CANONICAL  the name that NAME is an alias of, or NAME again
 *   CLASS      state draw clear blit compute upload readback compile sync swap marker
 *   FLAGS      any of timed,event parted by commas, or -
 *   RESULT     void or TYPE[:MEANING]
 *   PARAM      NAME:TYPE[:MEANING]
 *   TYPE       a scalar: i32 u32 i64 u64 f32 f64 address
 *              or in/ELEMENT or out/ELEMENT for a pointer, where ELEMENT is a scalar or one of
 *              i8 u8 i16 u16 text texts bytes
 *   MEANING    bool enum=GROUP bits=GROUP keyed=GROUP attribs=GROUP
 *
 * A signature's id is the place of its line among the call lines, from 0. A group comes before its
 * first use. Where several of a group's names have one value, the first is printed.
 *
 * A short trace declares only the functions and enum names that its records use, and a skip line
 * counts the call lines left out. For any other function, use the schema of schema/packed.h.
 */
#ifndef TRACE_SCHEMA_H
#define TRACE_SCHEMA_H

#include <stddef.h>
#include <stdint.h>

#include "trace/error.h"

#define TRACE_MAX_PARAMS 32

enum trace_class {
    TRACE_CLASS_STATE,
    TRACE_CLASS_DRAW,
    TRACE_CLASS_CLEAR,
    TRACE_CLASS_BLIT,
    TRACE_CLASS_COMPUTE,
    TRACE_CLASS_UPLOAD,
    TRACE_CLASS_READBACK,
    TRACE_CLASS_COMPILE,
    TRACE_CLASS_SYNC,
    TRACE_CLASS_SWAP,
    TRACE_CLASS_MARKER,
    TRACE_CLASS_COUNT
};

enum trace_type {
    TRACE_TYPE_VOID,
    TRACE_TYPE_I32,
    TRACE_TYPE_U32,
    TRACE_TYPE_I64,
    TRACE_TYPE_U64,
    TRACE_TYPE_F32,
    TRACE_TYPE_F64,
    TRACE_TYPE_ADDRESS, /* 64 bits, whatever the program's word size */
    TRACE_TYPE_I8,
    TRACE_TYPE_U8,
    TRACE_TYPE_I16,
    TRACE_TYPE_U16,
    TRACE_TYPE_TEXT,  /* without a terminator */
    TRACE_TYPE_TEXTS, /* for each: a 32-bit length, unaligned, then that many bytes */
    TRACE_TYPE_BYTES, /* bulk data: pixels, vertices, binaries */
    TRACE_TYPE_COUNT
};

enum trace_passing {
    TRACE_BY_VALUE,
    TRACE_POINTER_IN,
    TRACE_POINTER_OUT
};

enum trace_meaning {
    TRACE_MEANING_PLAIN,
    TRACE_MEANING_BOOL,
    TRACE_MEANING_ENUM,
    TRACE_MEANING_BITS,
    /* An enum only if the nearest enum parameter before it is one of the group's own members,
     * and then named by the group's fallback. */
    TRACE_MEANING_KEYED,
    /* An array of keys, which the group names, each followed by a value unless it is one of the
     * group's own members. */
    TRACE_MEANING_ATTRIBS
};

struct trace_enum {
    const char *name;
    uint64_t value;
};

struct trace_group {
    const char *name;
    const struct trace_group *fallback;
    const struct trace_enum *members; /* by rising value, one name a value */
    size_t count;
};

struct trace_param {
    const char *name;
    enum trace_type type; /* of the element, for a pointer */
    enum trace_passing passing;
    enum trace_meaning meaning;
    const struct trace_group *group;
};

struct trace_signature {
    uint16_t id;
    uint16_t stored_id; /* what a file's records call it: its id plus the skips before it */
    const char *name;
    const char *canonical;
    enum trace_class call_class;
    bool timed; /* does GPU work */
    bool event; /* the tracer's own record, not a call; its name starts with @ */
    unsigned param_count;
    const struct trace_param *params;
    struct trace_param result;
};

/* A schema as it is built in: a zlib stream of the text. */
struct trace_packed_schema {
    const void *stream;
    size_t stream_size;
    size_t text_size;
};

struct trace_schema;

/* Return NULL on a malformed schema. Everything they hand out lives until the schema's destroyed.
 */
struct trace_schema *trace_schema_parse(const char *text, size_t size, struct trace_error *error);
struct trace_schema *trace_schema_unpack(const struct trace_packed_schema *packed,
                                         struct trace_error *error);
void trace_schema_destroy(struct trace_schema *schema);

/* The text that was parsed. */
const char *trace_schema_text(const struct trace_schema *schema, size_t *size);
/* All the signatures, indexed by id. */
const struct trace_signature *trace_schema_signatures(const struct trace_schema *schema,
                                                      size_t *count);
const struct trace_group *trace_schema_groups(const struct trace_schema *schema, size_t *count);
/* A linear search: keep the result. NULL if absent. */
const struct trace_signature *trace_schema_find(const struct trace_schema *schema,
                                                const char *name);

/* The name among the group's own members, or NULL. */
const char *trace_group_member(const struct trace_group *group, uint64_t value);
/* The same, going on through the fallbacks. */
const char *trace_group_name(const struct trace_group *group, uint64_t value);

const char *trace_class_name(enum trace_class call_class);
/* Bytes in one element; 1 for text, texts and bytes. */
size_t trace_type_size(enum trace_type type);

#endif
