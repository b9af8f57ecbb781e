#include "diff/traces/align.h"

#include <stdlib.h>

#include "collections/map.h"

#define MOST_EDITS 128
#define UNREACHED (-1)

/* The lengths of the runs that anchor an alignment, in the order in which they are tried. */
static const size_t anchor_lengths[] = {4, 1};

struct aligner {
    const struct align_item *a, *b;
    align_visitor *visit;
    void *data;
    /* By edits and by diagonal (a's place less b's): how far along a they lead. */
    ptrdiff_t (*reach)[2 * MOST_EDITS + 3];
};

struct span {
    size_t a, a_end, b, b_end;
};

struct point {
    size_t a, b;
};

static ptrdiff_t *reach_at(const struct aligner *aligner, int edits, int diagonal)
{
    return &aligner->reach[edits][diagonal + MOST_EDITS + 1];
}

/* Where the best last edit leads, and the diagonal that it leaves. */
static ptrdiff_t after_edit(const struct aligner *aligner, struct span span, int edits,
                            int diagonal, int *from)
{
    ptrdiff_t best = UNREACHED;
    const int sources[] = {diagonal, diagonal - 1, diagonal + 1};
    for (size_t i = 0; i < 3; i++) {
        ptrdiff_t x =
            abs(sources[i]) < edits ? *reach_at(aligner, edits - 1, sources[i]) : UNREACHED;
        ptrdiff_t next = x + (i < 2);
        size_t a = span.a + (size_t)next, b = span.b + (size_t)(next - diagonal);
        if (x == UNREACHED || next <= best || a > span.a_end || b > span.b_end ||
            (!i && aligner->a[a - 1].function != aligner->b[b - 1].function))
            continue;
        best = next;
        *from = sources[i];
    }
    return best;
}

static void visit_path(const struct aligner *aligner, struct span *span, int edits, int diagonal)
{
    int diagonals[MOST_EDITS + 1];
    diagonals[edits] = diagonal;
    for (int i = edits; i > 0; i--)
        after_edit(aligner, *span, i, diagonals[i], &diagonals[i - 1]);
    size_t start = span->a;
    for (int i = 0; i <= edits; i++) {
        if (i && diagonals[i] > diagonals[i - 1])
            aligner->visit(aligner->data, span->a++, ALIGN_NONE);
        else if (i && diagonals[i] < diagonals[i - 1])
            aligner->visit(aligner->data, ALIGN_NONE, span->b++);
        while (span->a < start + (size_t)*reach_at(aligner, i, diagonals[i]))
            aligner->visit(aligner->data, span->a++, span->b++);
    }
}

/*
 * Ukkonen's furthest-reaching diagonals. If the span's end is too many edits away it visits
 * nothing, or else, if it settles, the path that got furthest.
 */
static void follow_edits(const struct aligner *aligner, struct span *span, bool settles)
{
    ptrdiff_t width = (ptrdiff_t)(span->a_end - span->a),
              height = (ptrdiff_t)(span->b_end - span->b);
    ptrdiff_t most = 0, goal = width - height;
    int best_edits = 0, best = 0, from;
    for (int edits = 0; edits <= MOST_EDITS && most < width + height; edits++) {
        for (int diagonal = -edits; diagonal <= edits; diagonal++) {
            ptrdiff_t x = edits ? after_edit(aligner, *span, edits, diagonal, &from) : 0;
            while (x != UNREACHED && x < width && x - diagonal < height &&
                   aligner->a[span->a + (size_t)x].hash ==
                       aligner->b[span->b + (size_t)(x - diagonal)].hash)
                x++;
            *reach_at(aligner, edits, diagonal) = x;
            ptrdiff_t progress = x == UNREACHED ? 0 : 2 * x - diagonal;
            if (progress > most || (progress == most && x != UNREACHED && edits == best_edits &&
                                    labs(goal - diagonal) < labs(goal - best))) {
                most = progress;
                best_edits = edits;
                best = diagonal;
            }
        }
    }
    if (settles || most == width + height)
        visit_path(aligner, span, best_edits, best);
}

static uint64_t hash_run(const struct align_item *items, size_t length)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = hash * 0x9e3779b97f4a7c15U + items[i].hash;
    return hash;
}

/* Where the runs start that each side has once, in a's order. NULL if memory ran out. */
static struct point *find_unique(const struct aligner *aligner, struct span span, size_t length,
                                 size_t *count)
{
    struct sighting {
        struct point place;
        size_t in_a, in_b;
    };
    struct map runs = MAP_OF(struct sighting, 1U << 24);
    for (size_t a = span.a; a + length <= span.a_end; a++) {
        struct sighting *seen = map_obtain(&runs, hash_run(aligner->a + a, length));
        if (seen && !seen->in_a++)
            seen->place.a = a;
    }
    for (size_t b = span.b; b + length <= span.b_end; b++) {
        struct sighting *seen = map_find(&runs, hash_run(aligner->b + b, length));
        if (seen && !seen->in_b++)
            seen->place.b = b;
    }
    struct point *points = calloc(runs.count + 1, sizeof *points);
    *count = 0;
    for (uint32_t i = 0; points && i < runs.count; i++) {
        const struct sighting *seen = map_item(&runs, i);
        if (seen->in_a == 1 && seen->in_b == 1)
            points[(*count)++] = seen->place;
    }
    map_free(&runs);
    return points;
}

/* Keeps the longest chain that rises in b too, by patience sorting. */
static bool keep_rising(struct point *points, size_t *count)
{
    size_t *tops = calloc(2 * *count + 1, sizeof *tops), length = 0;
    if (!tops)
        return false;
    size_t *before = tops + *count;
    for (size_t i = 0; i < *count; i++) {
        size_t low = 0;
        for (size_t high = length; low < high;) {
            size_t middle = (low + high) / 2;
            if (points[tops[middle]].b < points[i].b)
                low = middle + 1;
            else
                high = middle;
        }
        before[i] = low ? tops[low - 1] : 0;
        tops[low] = i;
        length += low == length;
    }
    for (size_t i = length; i-- > 1;)
        tops[i - 1] = before[tops[i]];
    for (size_t i = 0; i < length; i++)
        points[i] = points[tops[i]];
    *count = length;
    free(tops);
    return true;
}

/* Then a value that recurs elsewhere is chance, and no anchor. */
static bool has_same_functions(const struct aligner *aligner, struct span span)
{
    bool same = span.a_end - span.a == span.b_end - span.b;
    for (size_t i = 0; same && span.a + i < span.a_end; i++)
        same = aligner->a[span.a + i].function == aligner->b[span.b + i].function;
    return same;
}

static bool is_open(struct span span)
{
    return span.a < span.a_end && span.b < span.b_end;
}

static bool align_span(const struct aligner *aligner, struct span span, size_t level)
{
    const struct align_item *a = aligner->a, *b = aligner->b;
    while (is_open(span) && a[span.a].hash == b[span.b].hash)
        aligner->visit(aligner->data, span.a++, span.b++);
    size_t tail = 0;
    for (; is_open(span) && a[span.a_end - 1].hash == b[span.b_end - 1].hash; tail++) {
        span.a_end--;
        span.b_end--;
    }
    if (is_open(span))
        follow_edits(aligner, &span, false);
    bool whole = true;
    if (is_open(span) && level < sizeof anchor_lengths / sizeof *anchor_lengths &&
        !(level && has_same_functions(aligner, span))) {
        size_t count;
        struct point *anchors = find_unique(aligner, span, anchor_lengths[level], &count);
        whole = anchors && keep_rising(anchors, &count);
        for (size_t i = 0; whole && i <= count; i++) {
            struct point end = i < count ? anchors[i] : (struct point){span.a_end, span.b_end};
            whole = align_span(aligner, (struct span){span.a, end.a, span.b, end.b}, level + 1);
            span.a = end.a;
            span.b = end.b;
        }
        free(anchors);
    }
    while (is_open(span))
        follow_edits(aligner, &span, true);
    while (span.a < span.a_end)
        aligner->visit(aligner->data, span.a++, ALIGN_NONE);
    while (span.b < span.b_end)
        aligner->visit(aligner->data, ALIGN_NONE, span.b++);
    while (tail--)
        aligner->visit(aligner->data, span.a++, span.b++);
    return whole;
}

bool align(const struct align_item *a, size_t a_count, const struct align_item *b, size_t b_count,
           align_visitor *visit, void *data)
{
    static ptrdiff_t reach[MOST_EDITS + 1][2 * MOST_EDITS + 3];
    return align_span(&(struct aligner){a, b, visit, data, reach},
                      (struct span){0, a_count, 0, b_count}, 0);
}
