#include "output/comparison/junit.h"

#include "output/comparison/words.h"
#include "stream/escape.h"

static void print_line(struct out *out, const char *text)
{
    escape_text(out, ESCAPE_XML, text);
    out_text(out, *text ? "\n" : "");
}

static void print_details(struct out *out, const struct comparison *comparison)
{
    out_printf(out, "%s: %s\n%s\n", verdict_name(comparison->verdict.kind),
               comparison_summary(comparison).text, comparison_reason(comparison).text);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct run *run = comparison_typical_run(&comparison->sides[side]);
        escape_text(out, ESCAPE_XML, comparison->sides[side].name);
        out_text(out, ": ");
        escape_text(out, ESCAPE_XML, run->facts[RUN_RENDERER]);
        out_text(out, ", ");
        escape_text(out, ESCAPE_XML, run->facts[RUN_VERSION]);
        out_char(out, '\n');
    }
    print_line(out, comparison_pictures(comparison).text);
    print_line(out, comparison_diff_command(comparison).text);
    for (size_t i = 0; i < comparison->culprits.count; i++) {
        const struct culprit *culprit = &comparison->culprits.rows[i];
        out_printf(out, "%s ", culprit->kind);
        if (culprit->call >= 0)
            out_printf(out, "%lld ", (long long)culprit->call);
        escape_text(out, ESCAPE_XML, culprit->name);
        out_printf(out, ": %s %+.3f ms\n", culprit->clock, culprit->change_ns / 1e6);
        print_line(out, comparison_pass(culprit).text);
    }
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++) {
        out_text(out, "warning: ");
        escape_text(out, ESCAPE_XML, names_text(&comparison->warnings, i));
        out_char(out, '\n');
    }
}

static void print_case(struct out *out, const struct gate *gate,
                       const struct comparison *comparison)
{
    const char *program = comparison->sides[SIDE_BASE].runs->facts[RUN_PROGRAM];
    out_text(out, "    <testcase classname=\"");
    escape_text(out, ESCAPE_XML, program[0] ? program : "glxtrace");
    out_text(out, "\" name=\"");
    if (gate->is_suite) {
        escape_text(out, ESCAPE_XML, comparison->workload);
        out_text(out, ": ");
    }
    escape_text(out, ESCAPE_XML, comparison->sides[SIDE_NEW].name);
    out_text(out, " against ");
    escape_text(out, ESCAPE_XML, comparison->sides[SIDE_BASE].name);
    out_text(out, "\">\n");
    const char *failure = comparison_failure(comparison, gate->strict);
    if (failure || comparison->verdict.kind == VERDICT_INCONCLUSIVE)
        out_printf(out, "      <%s message=\"%s: %s\"/>\n", failure ? "failure" : "skipped",
                   failure ? failure : "inconclusive", comparison_summary(comparison).text);
    out_text(out, "      <system-out>");
    print_details(out, comparison);
    out_text(out, "</system-out>\n    </testcase>\n");
}

static void print_error(struct out *out, const struct gate_error *error)
{
    out_text(out, "    <testcase classname=\"glxtrace\" name=\"");
    escape_text(out, ESCAPE_XML, error->workload);
    out_text(out, "\">\n      <error message=\"");
    escape_text(out, ESCAPE_XML, error->reason);
    out_text(out, "\"/>\n    </testcase>\n");
}

void junit_print(struct out *out, const struct gate *gate)
{
    size_t failures = 0, skipped = 0;
    for (size_t i = 0; i < gate->count; i++) {
        bool fails = comparison_failure(&gate->comparisons[i], gate->strict) != NULL;
        failures += fails;
        skipped += !fails && gate->comparisons[i].verdict.kind == VERDICT_INCONCLUSIVE;
    }
    out_printf(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite "
               "name=\"glxtrace\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n",
               gate->count + gate->error_count, failures, gate->error_count, skipped);
    for (size_t i = 0; i < gate->count; i++)
        print_case(out, gate, &gate->comparisons[i]);
    for (size_t i = 0; i < gate->error_count; i++)
        print_error(out, &gate->errors[i]);
    out_text(out, "  </testsuite>\n</testsuites>\n");
}
