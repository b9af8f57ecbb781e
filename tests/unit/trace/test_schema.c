#include "scratch.h"
#include "trace/schema.h"

#include <string.h>

static struct trace_schema *parse(const char *text)
{
    struct trace_error error;
    return trace_schema_parse(text, strlen(text), &error);
}

static void signatures_and_names_are_as_declared(void **state)
{
    (void)state;
    struct trace_schema *schema =
        parse("group All - TWO=2 BIG=ffffffffffffffff\n"
              "group Mode All ONE=1 ONE_EXT=1 ZERO=0\n"
              "later versions may add kinds of line\n"
              "call first first state - void\n"
              "call drawEXT draw draw timed in/text mode:u32:enum=Mode names:out/u16\n");
    const struct trace_signature *draw = trace_schema_find(schema, "drawEXT");
    assert_int_equal(draw->id, 1);
    assert_string_equal(draw->canonical, "draw");
    assert_true(draw->timed && !draw->event && draw->call_class == TRACE_CLASS_DRAW);
    assert_int_equal(draw->result.type, TRACE_TYPE_TEXT);
    assert_int_equal(draw->params[1].passing, TRACE_POINTER_OUT);
    assert_int_equal(trace_type_size(draw->params[1].type), 2);
    const struct trace_group *mode = draw->params[0].group;
    assert_string_equal(trace_group_name(mode, 1), "ONE");
    assert_string_equal(trace_group_name(mode, UINT64_MAX), "BIG");
    assert_null(trace_group_member(mode, 2));
    assert_null(trace_group_name(mode, 3));
    trace_schema_destroy(schema);
}

static void malformed_lines_are_refused(void **state)
{
    (void)state;
    static const char *const lines[] = {"call f f state -",
                                        "call f f painting - void",
                                        "call f f state - void x",
                                        "call f f state - void x:void",
                                        "call f f state - void x:u8",
                                        "call f f state - void x:u32:enum=Unknown",
                                        "call \x1b[2J f state - void",
                                        "group G Later A=1",
                                        "group G - A=xyz",
                                        "group G - \"A=1"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        if (parse(lines[i]))
            fail_msg("accepted: %s", lines[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signatures_and_names_are_as_declared),
        cmocka_unit_test(malformed_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
