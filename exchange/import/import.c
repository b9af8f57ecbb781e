#include "exchange/import.h"

#include <inttypes.h>

#include "import/facts.h"
#include "import/frames.h"

#define MAX_THREADS 65536
#define CALLS_BETWEEN_REPORTS 4096

struct importer {
    const struct exchange_import *request;
    struct exchange_import_totals *totals;
    uint64_t input_size;
    struct plan *plan;
    const struct trace_schema *schema;
    struct map threads; /* apitrace's, in the order of our numbers */
    /* How far the survey got, and why no further. */
    uint64_t surveyed_calls;
    enum apitrace_ending ending;
    struct trace_error damage;
};

static void report_progress(const struct importer *importer, uint64_t calls, unsigned pass)
{
    const struct exchange_import *request = importer->request;
    if (request->on_progress && calls % CALLS_BETWEEN_REPORTS == 0)
        request->on_progress(pass * importer->input_size + (uint64_t)ftello(request->input),
                             2 * importer->input_size);
}

static void stop_at(struct importer *importer, uint64_t calls, const char *reason)
{
    importer->ending = APITRACE_DAMAGED;
    trace_fail(&importer->damage, "reading stopped after %" PRIu64 " calls, before offset %jd: %s",
               calls, (intmax_t)ftello(importer->request->input), reason);
}

static bool survey(struct importer *importer, struct trace_error *error)
{
    struct apitrace_parser *parser = apitrace_parser_create(importer->request->input, error);
    if (!parser)
        return false;
    importer->totals->version = apitrace_parser_version(parser);
    const char *refusal = NULL;
    for (const struct apitrace_call *call; !refusal && (call = apitrace_parser_next(parser));) {
        if (!map_obtain(&importer->threads, call->thread))
            refusal = "its threads are past the limit of 65536";
        else if (!plan_survey(importer->plan, call))
            refusal = "its unknown functions are past the limit of 16384";
        else
            report_progress(importer, ++importer->surveyed_calls, 0);
    }
    if (!refusal)
        importer->ending = apitrace_parser_ending(parser, &refusal);
    if (refusal)
        stop_at(importer, importer->surveyed_calls, refusal);
    if (refusal && !importer->surveyed_calls)
        trace_fail(error, "it is not an apitrace file that can be read: %s", refusal);
    else
        importer->schema = plan_settle(importer->plan, error);
    apitrace_parser_destroy(parser);
    return importer->schema;
}

static void convert_calls(struct importer *importer, struct apitrace_parser *parser,
                          const struct memory_writer *memory, struct facts *facts)
{
    struct exchange_import_totals *totals = importer->totals;
    while (totals->calls < importer->surveyed_calls) {
        const struct apitrace_call *call = apitrace_parser_next(parser);
        const void *known = call ? map_find(&importer->threads, call->thread) : NULL;
        struct placement placed;
        if (!known || !plan_place(importer->plan, call, &placed)) {
            stop_at(importer, totals->calls, "the file changed meanwhile, or memory ran out");
            return;
        }
        uint32_t thread = map_index(&importer->threads, known);
        state_follow(memory->state, thread, placed.signature, placed.values);
        uint64_t surface;
        bool ends_frame =
            call->returned && frames_ends_frame(memory->state, thread, &placed,
                                                plan_has_swaps(importer->plan), &surface);
        memory_write_call(memory, &placed.role, placed.signature, thread, call, placed.values,
                          ends_frame ? &surface : NULL);
        facts_gather(facts, call, &placed);
        totals->frames += ends_frame;
        report_progress(importer, ++totals->calls, 1);
    }
}

static enum exchange_import_outcome write_trace(struct importer *importer,
                                                struct apitrace_parser *parser, struct state *state,
                                                struct trace_error *error)
{
    size_t size;
    const char *text = trace_schema_text(importer->schema, &size);
    struct memory_writer memory = {
        .writer = trace_writer_create(importer->request->output_path, text, size, false, error),
        .client_array = trace_schema_find(importer->schema, "@client_array"),
        .client_indices = trace_schema_find(importer->schema, "@client_indices"),
        .mapped_write = trace_schema_find(importer->schema, "@mapped_write"),
        .state = state,
    };
    if (!memory.writer)
        return EXCHANGE_OUTPUT_FAILED;
    struct facts facts;
    facts_start(&facts, memory.writer, importer->schema, parser, importer->request->on_warning);
    convert_calls(importer, parser, &memory, &facts);
    if (importer->ending == APITRACE_CUT)
        facts_warn(&facts, "the apitrace file is cut short; it was read to its last whole call");
    if (importer->ending == APITRACE_DAMAGED)
        trace_writer_note(memory.writer, TRACE_NOTE_WARNING,
                          "the apitrace file is damaged; only the calls before that were imported");
    facts_finish(&facts);
    if (!trace_writer_close(memory.writer, error))
        return EXCHANGE_OUTPUT_FAILED;
    *error = importer->damage;
    return importer->ending == APITRACE_DAMAGED ? EXCHANGE_INPUT_DAMAGED : EXCHANGE_IMPORTED;
}

static bool wants(const struct effect *effect, uint32_t target)
{
    return arrays_need_effect(effect, target) || frames_need_effect(effect);
}

static enum exchange_import_outcome convert(struct importer *importer, struct trace_error *error)
{
    enum exchange_import_outcome outcome = EXCHANGE_INPUT_REFUSED;
    struct apitrace_parser *parser = apitrace_parser_create(importer->request->input, error);
    struct state *state = state_create(&(struct state_client){
        wants, .context_data_size = sizeof(bool), .object_data_size = sizeof(bool)});
    if (!state)
        trace_fail(error, "out of memory");
    else if (parser)
        outcome = write_trace(importer, parser, state, error);
    state_destroy(state);
    apitrace_parser_destroy(parser);
    return outcome;
}

static bool measure_input(struct importer *importer, struct trace_error *error)
{
    FILE *input = importer->request->input;
    if (fseeko(input, 0, SEEK_END))
        return trace_fail(error, "it is not a regular file");
    importer->input_size = (uint64_t)ftello(input);
    return importer->input_size || trace_fail(error, "it is empty");
}

enum exchange_import_outcome exchange_import(const struct exchange_import *import,
                                             struct exchange_import_totals *totals,
                                             struct trace_error *error)
{
    *totals = (struct exchange_import_totals){0};
    struct importer importer = {
        .request = import, .totals = totals, .threads = MAP_OF(char, MAX_THREADS)};
    enum exchange_import_outcome outcome = EXCHANGE_INPUT_REFUSED;
    if (measure_input(&importer, error) && (importer.plan = plan_create(import->schema, error)) &&
        survey(&importer, error))
        outcome = convert(&importer, error);
    plan_destroy(importer.plan);
    map_free(&importer.threads);
    return outcome;
}
