#include "import/facts.h"

#include <inttypes.h>
#include <stdarg.h>

#include "collections/hash.h"
#include "import/foreign.h"
#include "schema/constants.h"

#define MAX_DRIVER_TEXTS 48
#define MAX_NAMED_FUNCTIONS 8

void facts_start(struct facts *facts, struct trace_writer *writer,
                 const struct trace_schema *schema, const struct apitrace_parser *parser,
                 void (*on_warning)(const char *message))
{
    *facts = (struct facts){
        .writer = writer,
        .on_warning = on_warning,
        .driver_texts = MAP_OF(char, MAX_DRIVER_TEXTS),
        .foreign_calls = MAP_OF(uint64_t, FOREIGN_MAX_FUNCTIONS),
        .schema = schema,
    };
    trace_writer_note(writer, TRACE_NOTE_ORIGIN, "import");
    trace_writer_note(writer, TRACE_NOTE_MODE, "full");
    const char *program = apitrace_parser_program(parser);
    if (program)
        trace_writer_note(writer, TRACE_NOTE_PROGRAM, program);
}

/* apitrace does not ask the driver who it is, but most programs do. */
static void note_driver(struct facts *facts, uint64_t name, const struct trace_value *answer)
{
    static const char *const keys[] = {TRACE_NOTE_VENDOR, TRACE_NOTE_RENDERER, TRACE_NOTE_VERSION};
    if (name < GL_VENDOR || name > GL_VERSION || answer->form != TRACE_FORM_DATA)
        return;
    uint64_t hash = hash_bytes(answer->data, answer->size, name);
    if (map_find(&facts->driver_texts, hash) || !map_add(&facts->driver_texts, hash))
        return;
    char text[TRACE_NOTE_MAX];
    snprintf(text, sizeof text, "%.*s", (int)answer->size, (const char *)answer->data);
    trace_writer_note(facts->writer, keys[name - GL_VENDOR], text);
}

void facts_gather(struct facts *facts, const struct apitrace_call *call,
                  const struct placement *placement)
{
    facts->has_backtraces |= call->has_backtrace;
    if (!placement->is_foreign && placement->function->flags & FUNCTION_NAMES_DRIVER)
        note_driver(facts, placement->values[0].u, &placement->values[1]);
    uint64_t *count =
        placement->is_foreign ? map_obtain(&facts->foreign_calls, placement->signature->id) : NULL;
    if (count)
        ++*count;
}

void facts_warn(const struct facts *facts, const char *format, ...)
{
    char message[TRACE_NOTE_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    trace_writer_note(facts->writer, TRACE_NOTE_WARNING, message);
    if (facts->on_warning)
        facts->on_warning(message);
}

static bool is_of_another_window_system(const char *name)
{
    return !strncmp(name, "wgl", 3) || !strncmp(name, "CGL", 3);
}

static void report_foreign_calls(const struct facts *facts)
{
    size_t count;
    const struct trace_signature *signatures = trace_schema_signatures(facts->schema, &count);
    uint64_t others = 0;
    bool replayable = true;
    for (uint32_t i = 0; i < facts->foreign_calls.count; i++) {
        const struct trace_signature *signature = &signatures[map_key(&facts->foreign_calls, i)];
        uint64_t calls = *(const uint64_t *)map_item(&facts->foreign_calls, i);
        replayable &= !is_of_another_window_system(signature->name);
        if (i >= MAX_NAMED_FUNCTIONS) {
            others += calls;
            continue;
        }
        bool is_known = trace_schema_find(facts->schema, signature->name) != signature;
        facts_warn(facts, "%s %s: listed, but not replayed (calls: %" PRIu64 ")", signature->name,
                   is_known ? "has values of unexpected types" : "is not a known function", calls);
    }
    if (others)
        facts_warn(facts,
                   "%" PRIu32 " more functions are listed, but not replayed (calls: %" PRIu64 ")",
                   facts->foreign_calls.count - MAX_NAMED_FUNCTIONS, others);
    if (!replayable)
        trace_writer_note(facts->writer, TRACE_NOTE_UNREPLAYABLE,
                          "it was recorded on Windows or macOS, and only GLX and EGL replay");
}

void facts_finish(struct facts *facts)
{
    report_foreign_calls(facts);
    if (facts->has_backtraces)
        facts_warn(facts, "the backtraces in the apitrace file were left out");
    map_free(&facts->driver_texts);
    map_free(&facts->foreign_calls);
}
