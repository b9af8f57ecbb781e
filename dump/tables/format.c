#include "tables/format.h"

const char *format_name(enum format format)
{
    static const char *const names[FORMAT_COUNT] = {
        [FORMAT_TEXT] = "text",
        [FORMAT_CSV] = "csv",
        [FORMAT_JSON] = "json",
        [FORMAT_JSONL] = "jsonl",
        [FORMAT_MANGOHUD] = "mangohud",
        [FORMAT_DOT] = "dot",
        [FORMAT_FOLDED] = "folded",
        [FORMAT_MARKDOWN] = "markdown",
        [FORMAT_JUNIT] = "junit",
        [FORMAT_PERFETTO] = "perfetto",
        [FORMAT_CHROME] = "chrome",
        [FORMAT_APITRACE] = "apitrace",
        [FORMAT_C] = "c",
    };
    return names[format];
}
