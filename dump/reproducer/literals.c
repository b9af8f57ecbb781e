#include "reproducer/literals.h"

#include "numbers/number.h"
#include "trace/floats.h"

#define LEAST_HEX_ENUM 0x100
#define LINE_COLUMNS 92

const char *literal_type_name(enum trace_type type)
{
    static const char *const names[TRACE_TYPE_COUNT] = {
        [TRACE_TYPE_VOID] = "void",    [TRACE_TYPE_I32] = "GLint",
        [TRACE_TYPE_U32] = "GLuint",   [TRACE_TYPE_I64] = "GLint64",
        [TRACE_TYPE_U64] = "GLuint64", [TRACE_TYPE_F32] = "GLfloat",
        [TRACE_TYPE_F64] = "GLdouble", [TRACE_TYPE_ADDRESS] = "void *",
        [TRACE_TYPE_I8] = "GLbyte",    [TRACE_TYPE_U8] = "GLubyte",
        [TRACE_TYPE_I16] = "GLshort",  [TRACE_TYPE_U16] = "GLushort",
        [TRACE_TYPE_TEXT] = "GLchar",  [TRACE_TYPE_TEXTS] = "const GLchar *",
        [TRACE_TYPE_BYTES] = "GLubyte"};
    return names[type];
}

bool literal_is_identifier(const char *text)
{
    return !text[strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")];
}

/* Returns the columns that it took. A second question mark could begin a trigraph. */
static int put_character(FILE *file, unsigned char character, bool follows_question)
{
    if (character == '\n' || character == '\t')
        return fprintf(file, character == '\n' ? "\\n" : "\\t");
    if (character == '"' || character == '\\' || (character == '?' && follows_question))
        return fprintf(file, "\\%c", character);
    if (character < ' ' || character > '~')
        return fprintf(file, "\\%03o", character);
    putc_unlocked(character, file);
    return 1;
}

static void put_string(FILE *file, const char *text, size_t size, bool is_text)
{
    putc('"', file);
    int columns = 0;
    for (size_t i = 0; i < size; i++) {
        columns += put_character(file, (unsigned char)text[i], i && text[i - 1] == '?');
        if (i + 1 < size && (is_text ? text[i] == '\n' : columns >= LINE_COLUMNS)) {
            fputs("\"\n    \"", file);
            columns = 0;
        }
    }
    putc('"', file);
}

void literal_string(FILE *file, const char *text, size_t size)
{
    put_string(file, text, size, true);
}

void literal_bytes(FILE *file, const char *bytes, size_t size)
{
    put_string(file, bytes, size, false);
}

struct identifier *draft_name_data(struct draft *draft, const char *prefix, uint64_t hash,
                                   bool *is_new)
{
    static struct identifier none;
    struct identifier *name = map_obtain(&draft->data, hash);
    draft->failed |= !name;
    if ((*is_new = name && !*name->text))
        snprintf(name->text, sizeof name->text, "%s_%u", prefix, draft->data.count);
    return name ? name : &none;
}

void literal_text(struct draft *draft, const char *text, size_t size)
{
    if (size <= LINE_COLUMNS && (!size || !memchr(text, '\n', size - 1))) {
        literal_string(draft->calls, text, size);
        return;
    }
    bool is_new;
    const char *name = draft_name_data(draft, "text", hash_bytes(text, size, 0), &is_new)->text;
    fputs(name, draft->calls);
    if (!is_new)
        return;
    fprintf(draft->sections[SECTION_TEXTS], "\nstatic const char %s[] =\n    ", name);
    literal_string(draft->sections[SECTION_TEXTS], text, size);
    fputs(";\n", draft->sections[SECTION_TEXTS]);
}

static void put_real(FILE *file, enum trace_type type, const struct trace_value *value)
{
    char digits[NUMBER_ROOM + 1];
    bool is_single = type == TRACE_TYPE_F32;
    *(is_single ? number_float(digits, (float)value->f) : number_double(digits, value->f)) = '\0';
    bool is_whole = !strpbrk(digits, ".e");
    if (!isfinite(value->f))
        fprintf(file, is_single ? "AS_FLOAT(0x%" PRIx64 ")" : "AS_DOUBLE(0x%" PRIx64 ")",
                is_single ? trace_value_f32_bits(value) : value->u);
    else if (is_whole && strlen(digits) < 8 && strcmp(digits, "-0"))
        fputs(digits, file);
    else
        fprintf(file, "%s%s%s", digits, is_whole ? ".0" : "", is_single ? "f" : "");
}

void literal_number(FILE *file, enum trace_type type, const struct trace_value *value)
{
    if (type == TRACE_TYPE_F32 || type == TRACE_TYPE_F64)
        put_real(file, type, value);
    else if (type == TRACE_TYPE_ADDRESS)
        fprintf(file, value->u ? "OFFSET(%" PRIu64 ")" : "NULL", value->u);
    else if (type == TRACE_TYPE_BYTES || value->i == INT64_MIN ||
             (type == TRACE_TYPE_U64 && value->u > INT32_MAX))
        fprintf(file, "0x%02" PRIx64, value->u);
    else
        fprintf(file, "%" PRId64, value->i);
}

/* Headers may be older than the trace, and those of desktop GL lack the constants of GLES. */
static bool put_enum(struct draft *draft, const char *name, uint64_t code)
{
    if (!name || strncmp(name, "GL_", 3) || !literal_is_identifier(name))
        return false;
    if (draft_is_first(draft, name, 0))
        fprintf(draft->sections[SECTION_ENUMS], "#define %s 0x%04" PRIX64 "\n", name, code);
    fputs(name, draft->calls);
    return true;
}

static void put_bits(struct draft *draft, const struct trace_group *group, uint64_t bits)
{
    if (put_enum(draft, trace_group_member(group, bits), bits))
        return;
    for (; bits; bits &= bits - 1) {
        if (!put_enum(draft, trace_group_member(group, bits & -bits), bits & -bits))
            fprintf(draft->calls, "0x%" PRIx64, bits & -bits);
        fputs(bits & (bits - 1) ? " | " : "", draft->calls);
    }
}

void literal_scalar(struct draft *draft, const struct trace_param *param,
                    const struct trace_value *value)
{
    bool is_real = param->type == TRACE_TYPE_F32 || param->type == TRACE_TYPE_F64;
    bool has_code = is_real ? value->f >= 1 && value->f <= 1 << 24 && value->f == floor(value->f)
                            : value->i >= 0;
    draft->uses[USE_BITS] |= is_real && !isfinite(value->f);
    uint64_t code = is_real && has_code ? (uint64_t)value->f : value->u;
    enum trace_meaning meaning = has_code ? param->meaning : TRACE_MEANING_PLAIN;
    if (meaning == TRACE_MEANING_BITS && code)
        put_bits(draft, param->group, code);
    else if (meaning == TRACE_MEANING_BOOL && code <= 1)
        fputs(code ? "GL_TRUE" : "GL_FALSE", draft->calls);
    else if (meaning != TRACE_MEANING_ENUM)
        literal_number(draft->calls, param->type, value);
    else if (!put_enum(draft, trace_group_name(param->group, code), code))
        fprintf(draft->calls, code < LEAST_HEX_ENUM ? "%" PRIu64 : "0x%" PRIx64, code);
}

struct trace_value literal_element(enum trace_type type, const void *data, size_t index)
{
    size_t size = trace_type_size(type);
    struct trace_value value = {.form = TRACE_FORM_SCALAR};
    memcpy(&value.u, (const char *)data + index * size, size);
    uint64_t sign = (uint64_t)1 << (8 * size - 1);
    if (type == TRACE_TYPE_F32)
        trace_value_set_f32(&value, (uint32_t)value.u);
    else if (type == TRACE_TYPE_I8 || type == TRACE_TYPE_I16 || type == TRACE_TYPE_I32)
        value.u = (value.u ^ sign) - sign;
    return value;
}
