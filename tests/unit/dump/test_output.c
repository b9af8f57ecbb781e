#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

#include "stream/escape.h"
#include "tables/table.h"

static char buffer[4 * OUT_RESERVE_MAX];
static struct out out;

/* What has been written since the last look. It is too little to be flushed. */
static const char *written(void)
{
    if (out.cursor)
        *out.cursor = '\0';
    out = (struct out){.cursor = buffer, .limit = buffer + sizeof buffer};
    return buffer;
}

static const char *escaped(enum escape style, const char *text)
{
    written();
    escape_text(&out, style, text);
    return written();
}

static void test_controls_and_invalid_bytes_are_spelled_out(void **state)
{
    (void)state;
    assert_string_equal(escaped(ESCAPE_LINE, "a\033[2J\n\x7f é漢"), "a\\x1b[2J\\n\\x7f é漢");
    assert_string_equal(escaped(ESCAPE_LINE, "\xc2\x9b\xe2\x80\xa8"), "\\u009b\\u2028");
    /* Overlong, a surrogate, past the last code point, and cut short. */
    assert_string_equal(escaped(ESCAPE_LINE, "\xc0\xaf\xed\xa0\x80\xf4\x90\x80\x80\xe2\x82"),
                        "\\xc0\\xaf\\xed\\xa0\\x80\\xf4\\x90\\x80\\x80\\xe2\\x82");
    assert_string_equal(escaped(ESCAPE_BLOCK, "a\n\tb\r"), "a\n\tb\\r");
}

static void test_each_syntax_is_kept_whole(void **state)
{
    (void)state;
    assert_string_equal(escaped(ESCAPE_JSON, "\"\\</\001\xff"), "\\\"\\\\\\u003c/\\u0001\\ufffd");
    assert_string_equal(escaped(ESCAPE_XML, "<a b='&'>\001"), "&#60;a b=&#39;&#38;&#39;&#62;\\x01");
    assert_string_equal(escaped(ESCAPE_DOT, "\"\\N\n&"), "\\\"\\\\N\\\\n&#38;");
    assert_string_equal(escaped(ESCAPE_MARKDOWN, "a|[b]<c>"), "a\\|\\[b\\]\\<c\\>");
    assert_string_equal(escaped(ESCAPE_FOLDED, "a;b\n"), "a,b\\n");
    assert_string_equal(escaped(ESCAPE_CSV, "a,\"b\"\nc"), "\"a,\"\"b\"\"\nc\"");
    assert_string_equal(escaped(ESCAPE_CSV, "=1+1"), "'=1+1");
    assert_string_equal(escaped(ESCAPE_CSV, " @a;-b"), "\"' @a;-b\"");
}

static void test_widths_count_columns(void **state)
{
    (void)state;
    assert_int_equal(escape_width("é漢\033"), 1 + 2 + 4);
    written();
    assert_int_equal(escape_cut(&out, "漢字漢字", 6), 5);
    assert_string_equal(written(), "...字");
    assert_int_equal(escape_cut(&out, "renderer.so+0x1234", 14), 14);
    assert_string_equal(written(), "rende...0x1234");
    assert_int_equal(escape_cut(&out, "ab\033\033", 2), 2);
    assert_string_equal(written(), "..");
}

struct row {
    const char *name;
    int64_t cpu_ns;
    double share;
};

static const struct column columns[] = {
    {"name", "name", COLUMN_TEXT, offsetof(struct row, name)},
    {"cpu_ns", "CPU ms", COLUMN_NS, offsetof(struct row, cpu_ns)},
    {"share", "share", COLUMN_PERCENT, offsetof(struct row, share)},
    {0},
};

static const char *printed(enum format format)
{
    struct row rows[] = {{"none", -1, NAN}, {"tiny", 20, 0.25}, {"a|b,c", 1234500, 99.75}};
    table_sort(rows, 3, sizeof *rows, table_find_column(columns, "cpu"));
    written();
    table_print(&out, format, &(struct table){columns, rows, sizeof *rows, 3});
    return written();
}

static void test_a_table_never_shows_the_unmeasured_as_zero(void **state)
{
    (void)state;
    assert_string_equal(printed(FORMAT_TEXT), "name   CPU ms  share\n"
                                              "a|b,c   1.235  99.8%\n"
                                              "tiny   <0.001   0.2%\n"
                                              "none        -      -\n");
    assert_string_equal(printed(FORMAT_CSV),
                        "name,cpu_ns,share\n\"a|b,c\",1234500,99.75\ntiny,20,0.25\nnone,,\n");
    assert_string_equal(printed(FORMAT_JSON),
                        "{\n  \"rows\": [\n"
                        "    {\"name\": \"a|b,c\", \"cpu_ns\": 1234500, \"share\": 99.75},\n"
                        "    {\"name\": \"tiny\", \"cpu_ns\": 20, \"share\": 0.25},\n"
                        "    {\"name\": \"none\", \"cpu_ns\": null, \"share\": null}\n  ]\n}\n");
    assert_string_equal(printed(FORMAT_MARKDOWN), "| name | CPU ms | share |\n"
                                                  "|---|--:|--:|\n"
                                                  "| a\\|b,c | 1.235 | 99.8% |\n"
                                                  "| tiny | \\<0.001 | 0.2% |\n"
                                                  "| none | - | - |\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_controls_and_invalid_bytes_are_spelled_out),
        cmocka_unit_test(test_each_syntax_is_kept_whole),
        cmocka_unit_test(test_widths_count_columns),
        cmocka_unit_test(test_a_table_never_shows_the_unmeasured_as_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
