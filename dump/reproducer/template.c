#include "reproducer/template.h"

__asm__(".pushsection .rodata\n"
        "reproducer_c: .incbin \"" REPRODUCER_SOURCE "\"\n"
        ".byte 0\n"
        ".popsection");
__attribute__((visibility("hidden"))) extern const char reproducer_c[];

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

/* Whether the line is a condition, which is then settled here. They do not nest. */
static bool settle_condition(const struct draft *draft, const char *line, bool *is_shown)
{
    static const char *const conditions[USE_COUNT] = {"#if USES_EGL\n", "#if USES_RESIZE\n",
                                                      "#if USES_REPEAT\n", "#if USES_BITS\n"};
    bool is_condition = starts_with(line, "#else\n") || starts_with(line, "#endif\n");
    if (is_condition)
        *is_shown = starts_with(line, "#endif\n") || !*is_shown;
    for (size_t i = 0; i < USE_COUNT; i++)
        if (starts_with(line, conditions[i])) {
            *is_shown = draft->uses[i];
            return true;
        }
    return is_condition;
}

static void put_calls(struct out *out, char *const texts[SECTION_COUNT])
{
    for (size_t i = SECTION_FUNCTIONS; i < SECTION_DATA; i++) {
        out_text(out, *texts[i] && *texts[i] != '\n' ? "\n" : "");
        out_text(out, texts[i]);
    }
}

void template_fill(struct out *out, const struct draft *draft, char *const texts[SECTION_COUNT])
{
    bool is_shown = true;
    for (const char *line = reproducer_c, *end; (end = strchr(line, '\n')); line = end + 1) {
        if (starts_with(line, "/* @ENUMS@ */"))
            out_text(out, texts[SECTION_ENUMS]);
        else if (starts_with(line, "/* @DATA@ */"))
            out_text(out, texts[SECTION_DATA]);
        else if (starts_with(line, "    /* @FILLS@ */"))
            out_text(out, texts[SECTION_FILLS]);
        else if (starts_with(line, "/* @CALLS@ */"))
            put_calls(out, texts);
        else if (!settle_condition(draft, line, &is_shown) && is_shown)
            out_bytes(out, line, (size_t)(end + 1 - line));
    }
}
