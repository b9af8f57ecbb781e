/* Streams one JSON value. key is NULL at the top and within an array. */
#ifndef DUMP_TABLES_JSON_H
#define DUMP_TABLES_JSON_H

#include "stream/out.h"

/* Start with {.out = out}. A newline follows the top value, after which another may start. */
struct json {
    struct out *out;
    unsigned line_depth; /* members down to this depth get a line each; 0 is all on one line */
    unsigned depth;
    bool has_member;
};

void json_begin_object(struct json *json, const char *key);
void json_end_object(struct json *json);
void json_begin_array(struct json *json, const char *key);
void json_end_array(struct json *json);

void json_null(struct json *json, const char *key);
void json_bool(struct json *json, const char *key, bool value);
/* null for NULL. */
void json_text(struct json *json, const char *key, const char *text);
void json_bytes(struct json *json, const char *key, const char *text, size_t size);
void json_unsigned(struct json *json, const char *key, uint64_t value);
void json_signed(struct json *json, const char *key, int64_t value);
/* null if negative, as TRACE_UNMEASURED is. */
void json_measured(struct json *json, const char *key, int64_t value);
/* To six decimals at most; null unless finite. */
void json_real(struct json *json, const char *key, double value);
/* Starts a member whose value the caller writes to json->out. */
void json_member(struct json *json, const char *key);

#endif
