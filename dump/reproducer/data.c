#include "reproducer/data.h"

#include <math.h>

#include "reproducer/literals.h"

#define SHORTEST_RUN 48
#define LONGEST_PERIOD 16
/* Runs begin and end where an element of any type does. */
#define ALIGNMENT 8
/* A compiler reads a string some thirty times as fast as a list of numbers. */
#define LONGEST_LIST_BYTES 65536
#define LARGEST_GUESSED_INTEGER (1U << 20)

/* Bytes that are spelled out, and then a run: of zeros, or of what came a period before. */
struct piece {
    size_t start, run, end, period;
};

static size_t run_length(const char *bytes, size_t size, size_t at, size_t period)
{
    size_t end = at;
    while (end < size && bytes[end] == (period ? bytes[end - period] : 0))
        end++;
    return (end == size ? end : end - end % ALIGNMENT) - at;
}

static struct piece piece_at(const char *bytes, size_t size, size_t start)
{
    for (size_t at = start; at < size; at += ALIGNMENT)
        for (size_t period = 0; period <= LONGEST_PERIOD && period <= at; period++) {
            size_t length = run_length(bytes, size, at, period);
            if (length >= SHORTEST_RUN || (length == size && !period))
                return (struct piece){start, at, at + length, period};
        }
    return (struct piece){start, size, size, 0};
}

static bool is_plausible(enum trace_type type, const void *data, size_t size)
{
    for (size_t i = 0; i < size / trace_type_size(type); i++) {
        struct trace_value element = literal_element(type, data, i);
        if (type == TRACE_TYPE_U32
                ? element.u > LARGEST_GUESSED_INTEGER
                : element.f != 0 && !(fabs(element.f) > 1e-20 && fabs(element.f) < 1e9))
            return false;
    }
    return size % trace_type_size(type) == 0;
}

static enum trace_type guess_type(const struct draft *draft, const void *data, size_t size)
{
    const struct followed_call *followed = &draft->followed;
    int64_t type = followed_argument(followed, "type");
    if (draft->index_type)
        return draft->index_type == GL_UNSIGNED_BYTE    ? TRACE_TYPE_U8
               : draft->index_type == GL_UNSIGNED_SHORT ? TRACE_TYPE_U16
                                                        : TRACE_TYPE_U32;
    if (type == GL_UNSIGNED_BYTE || type == GL_BYTE)
        return TRACE_TYPE_BYTES;
    if (type != GL_UNSIGNED_SHORT && is_plausible(TRACE_TYPE_F32, data, size))
        return TRACE_TYPE_F32;
    if (type != GL_UNSIGNED_SHORT && is_plausible(TRACE_TYPE_U32, data, size))
        return TRACE_TYPE_U32;
    return type == GL_UNSIGNED_SHORT ? TRACE_TYPE_U16 : TRACE_TYPE_BYTES;
}

static void put_list(FILE *file, enum trace_type type, const char *bytes, struct piece piece)
{
    size_t size = trace_type_size(type), first = piece.start / size;
    size_t width = size <= 2 ? 12 : 6;
    for (size_t i = first; i < piece.run / size; i++) {
        fputs((i - first) % width ? " " : "\n    ", file);
        if (i && i == first)
            fprintf(file, "[%zu] = ", i);
        struct trace_value element = literal_element(type, bytes, i);
        literal_number(file, type, &element);
        putc(',', file);
    }
}

static void put_pieces(struct draft *draft, const char *name, enum trace_type type,
                       const char *bytes, size_t size, bool as_strings)
{
    FILE *fills = draft->sections[SECTION_FILLS];
    for (struct piece piece = {0}; piece.end < size;) {
        piece = piece_at(bytes, size, piece.end);
        if (!as_strings) {
            put_list(draft->sections[SECTION_DATA], type, bytes, piece);
        } else if (piece.run > piece.start) {
            fprintf(fills, "    memcpy(%s + %zu,\n    ", name, piece.start);
            literal_bytes(fills, bytes + piece.start, piece.run - piece.start);
            fprintf(fills, ", %zu);\n", piece.run - piece.start);
        }
        if (piece.period)
            fprintf(fills, "    repeat(%s, %zu, %zu, %zu);\n", name, piece.period, piece.run,
                    piece.end);
        draft->uses[USE_REPEAT] |= piece.period != 0;
    }
}

struct identifier data_define(struct draft *draft, enum trace_type type, const void *data,
                              size_t size)
{
    bool is_new;
    struct identifier name = *draft_name_data(draft, "data", hash_bytes(data, size, 1), &is_new);
    if (!is_new)
        return name;
    size_t spelled = 0;
    for (struct piece piece = {0}; piece.end < size; spelled += piece.run - piece.start)
        piece = piece_at(data, size, piece.end);
    draft->spelled_bytes += spelled;
    bool is_real = type == TRACE_TYPE_F32 || type == TRACE_TYPE_F64;
    bool as_strings = spelled > LONGEST_LIST_BYTES;
    if (type == TRACE_TYPE_BYTES && spelled && !as_strings)
        type = guess_type(draft, data, size);
    if (as_strings || size % trace_type_size(type) || (is_real && !is_plausible(type, data, size)))
        type = TRACE_TYPE_BYTES;
    char declaration[sizeof name + 96];
    snprintf(declaration, sizeof declaration, "static %s%s %s[%zu]",
             trace_type_size(type) < 4 ? "_Alignas(8) " : "", literal_type_name(type), name.text,
             size ? size / trace_type_size(type) : 1);
    fprintf(draft->sections[SECTION_VARIABLES], "%s;%s\n", declaration,
            spelled ? "" : " /* zeros */");
    if (spelled && !as_strings)
        fprintf(draft->sections[SECTION_DATA], "\n%s = {", declaration);
    long fills = ftell(draft->sections[SECTION_FILLS]);
    if (spelled)
        put_pieces(draft, name.text, type, data, size, as_strings);
    bool repeats = ftell(draft->sections[SECTION_FILLS]) > fills;
    if (spelled && !as_strings)
        fputs(repeats ? "\n}; /* fill_data completes it */\n" : "\n};\n",
              draft->sections[SECTION_DATA]);
    return name;
}
