#include "tables/json.h"

#include <math.h>

#include "numbers/number.h"
#include "stream/escape.h"

static void write_string(struct out *out, const char *text, size_t size)
{
    out_char(out, '"');
    escape_bytes(out, ESCAPE_JSON, text, size);
    out_char(out, '"');
}

static void break_line(struct json *json, unsigned indent)
{
    out_char(json->out, '\n');
    out_repeat(json->out, "  ", indent);
}

void json_member(struct json *json, const char *key)
{
    if (json->has_member)
        out_char(json->out, ',');
    if (json->depth && json->depth <= json->line_depth)
        break_line(json, json->depth);
    else if (json->has_member)
        out_char(json->out, ' ');
    json->has_member = true;
    if (key) {
        write_string(json->out, key, strlen(key));
        out_text(json->out, ": ");
    }
}

static void begin(struct json *json, const char *key, char bracket)
{
    json_member(json, key);
    out_char(json->out, bracket);
    json->depth++;
    json->has_member = false;
}

static void end(struct json *json, char bracket)
{
    if (json->has_member && json->depth <= json->line_depth)
        break_line(json, json->depth - 1);
    out_char(json->out, bracket);
    json->has_member = --json->depth > 0;
    if (!json->depth)
        out_char(json->out, '\n');
}

void json_begin_object(struct json *json, const char *key)
{
    begin(json, key, '{');
}

void json_end_object(struct json *json)
{
    end(json, '}');
}

void json_begin_array(struct json *json, const char *key)
{
    begin(json, key, '[');
}

void json_end_array(struct json *json)
{
    end(json, ']');
}

void json_null(struct json *json, const char *key)
{
    json_member(json, key);
    out_text(json->out, "null");
}

void json_bool(struct json *json, const char *key, bool value)
{
    json_member(json, key);
    out_text(json->out, value ? "true" : "false");
}

void json_text(struct json *json, const char *key, const char *text)
{
    if (text)
        json_bytes(json, key, text, strlen(text));
    else
        json_null(json, key);
}

void json_bytes(struct json *json, const char *key, const char *text, size_t size)
{
    json_member(json, key);
    write_string(json->out, text, size);
}

void json_unsigned(struct json *json, const char *key, uint64_t value)
{
    json_member(json, key);
    out_unsigned(json->out, value);
}

void json_signed(struct json *json, const char *key, int64_t value)
{
    json_member(json, key);
    out_signed(json->out, value);
}

void json_measured(struct json *json, const char *key, int64_t value)
{
    if (value >= 0)
        json_signed(json, key, value);
    else
        json_null(json, key);
}

void json_real(struct json *json, const char *key, double value)
{
    if (!isfinite(value)) {
        json_null(json, key);
        return;
    }
    json_member(json, key);
    json->out->cursor = number_rounded(out_reserve(json->out, NUMBER_ROOM), value);
}
