#include "output/state/state.h"
#include "stream/escape.h"

static bool is_flat(json_object *array)
{
    json_object *first = length_of(array) ? json_object_array_get_idx(array, 0) : NULL;
    return !json_object_is_type(first, json_type_object);
}

void state_value_json(struct json *json, const char *key, json_object *value)
{
    struct json_object_iter field;
    unsigned line_depth = json->line_depth;
    switch (json_object_get_type(value)) {
    case json_type_object:
        json_begin_object(json, key);
        FOR_EACH_MEMBER (value, field)
            state_value_json(json, field.key, field.val);
        json_end_object(json);
        break;
    case json_type_array:
        json_begin_array(json, key);
        json->line_depth = is_flat(value) ? 0 : line_depth;
        for (size_t i = 0; i < length_of(value); i++)
            state_value_json(json, NULL, json_object_array_get_idx(value, i));
        json_end_array(json);
        json->line_depth = line_depth;
        break;
    case json_type_string:
        json_text(json, key, json_object_get_string(value));
        break;
    default:
        json_member(json, key);
        out_text(json->out, json_object_to_json_string(value));
    }
}

void state_value_text(struct out *out, json_object *value)
{
    struct json_object_iter field;
    const char *separator = "";
    if (json_object_is_type(value, json_type_object)) {
        out_char(out, '{');
        FOR_EACH_MEMBER (value, field) {
            out_text(out, separator);
            escape_text(out, ESCAPE_LINE, field.key);
            out_text(out, ": ");
            state_value_text(out, field.val);
            separator = ", ";
        }
        out_char(out, '}');
    } else if (json_object_is_type(value, json_type_array)) {
        out_char(out, '[');
        for (size_t i = 0; i < length_of(value); i++) {
            out_text(out, i ? ", " : "");
            state_value_text(out, json_object_array_get_idx(value, i));
        }
        out_char(out, ']');
    } else {
        escape_text(out, ESCAPE_LINE, value ? json_object_get_string(value) : "none");
    }
}

void state_print_json(struct out *out, json_object *state)
{
    state_value_json(&(struct json){.out = out, .line_depth = 3}, NULL, state);
}
