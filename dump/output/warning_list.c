#include "output/warning_list.h"

#include "tables/fact.h"

void warning_list_json(struct json *json, const struct warnings *warnings)
{
    json_begin_array(json, "warnings");
    for (size_t i = 0; i < warnings->count; i++)
        json_text(json, NULL, warnings->texts[i]);
    json_end_array(json);
}

void warning_list_text(struct out *out, const struct warnings *warnings)
{
    if (warnings->count)
        out_char(out, '\n');
    for (size_t i = 0; i < warnings->count; i++)
        fact_print(out, "Warning", "%s", warnings->texts[i]);
}
