/* Has each draw take fewer of the vertices and instances that it took. */
#include <stdlib.h>

#include "cli/progress.h"
#include "collections/array.h"
#include "reduce/survey.h"
#include "reduce/uses.h"
#include "schema/arrays.h"
#include "schema/constants.h"

#define FEW_VERTICES 6
/* A piece that is a smaller part of a draw is not worth a replay. */
#define SMALLEST_PIECE 8
/* Within this factor of its goal, a draw is not cut at the cost of a visible difference. */
#define SMALL_ENOUGH 8

struct draw {
    uint32_t record;
    uint64_t unit; /* the vertices that may go from its start together */
    struct interval vertices, instances;
    int instances_place; /* or that of the number of draws */
    const struct outline *outline;
};

struct draws {
    struct survey survey;
    struct draw *items;
    size_t count, capacity;
    struct outline outline;
    struct uses uses;
    bool *kept; /* two for each record */
};

static uint64_t unit_of(const struct survey *survey)
{
    const struct state_value *patch =
        state_setting(survey_context(survey), GL_PATCH_VERTICES, STATE_NO_INDEX, 0);
    switch (followed_argument(&survey->followed, "mode")) {
    case GL_TRIANGLES:
        return 3;
    case GL_PATCHES:
        return patch && patch->numbers[0] > 0 ? (uint64_t)patch->numbers[0] : 3;
    case GL_QUADS:
    case GL_LINES_ADJACENCY:
    case GL_TRIANGLE_STRIP_ADJACENCY:
        return 4;
    case GL_TRIANGLES_ADJACENCY:
        return 6;
    default:
        return 2;
    }
}

static void on_record(struct survey *survey)
{
    struct draws *draws = (struct draws *)survey;
    const struct followed_call *followed = &survey->followed;
    const struct trace_signature *signature = followed->call->signature;
    if (signature->call_class != TRACE_CLASS_DRAW)
        return;
    const struct function_effects *function = effects_of(signature);
    int place = effects_place(function, ARGUMENT_INSTANCES);
    place = place < 0 ? effects_place(function, ARGUMENT_DRAW_COUNT) : place;
    int64_t instances = place < 0 ? 0 : followed->values[place].i;
    int64_t vertices = state_given(function, followed->values, ARGUMENT_VERTEX_COUNT, 0);
    survey->failed |=
        !array_reserve(&draws->items, &draws->capacity, draws->count + 1, sizeof *draws->items);
    if (!survey->failed && vertices >= 0 && instances >= 0)
        draws->items[draws->count++] =
            (struct draw){survey->record,           unit_of(survey), {0, (uint64_t)vertices},
                          {0, (uint64_t)instances}, place,           &draws->outline};
}

/* It may write to a buffer that was made without contents, which then starts as zeros. */
static bool fills_buffer(const struct draw *draw)
{
    return draw->outline->records[draw->record].storage != NO_RECORD;
}

static void narrow(struct rewrite *rewrite, void *user)
{
    const struct draw *draw = user;
    if (fills_buffer(draw) && draw->outline->records[rewrite->index].is_left_to_shaders)
        rewrite_zero_buffer(rewrite);
    struct trace_value *values = rewrite->index == draw->record ? rewrite_values(rewrite) : NULL;
    if (values && draw->instances.end)
        values[draw->instances_place].u = draw->instances.end;
    if (!values || !draw->vertices.end)
        return;
    uint64_t skipped = draw->vertices.first, count = draw->vertices.end - skipped;
    const struct function_effects *function = effects_of(rewrite->call->signature);
    values[effects_place(function, ARGUMENT_VERTEX_COUNT)].u = count;
    int place = effects_place(function, ARGUMENT_INDICES);
    if (place < 0) {
        values[effects_place(function, ARGUMENT_FIRST_VERTEX)].u += skipped;
        return;
    }
    int64_t type = state_given(function, values, ARGUMENT_INDEX_TYPE, 0);
    uint64_t size = array_item_size(1, (uint32_t)type);
    struct trace_value old = values[place];
    if (old.form == TRACE_FORM_NULL || old.form == TRACE_FORM_ADDRESS)
        values[place] = (struct trace_value){.form = TRACE_FORM_ADDRESS,
                                             .u = state_number(&old) + skipped * size};
    void *indices = old.form == TRACE_FORM_DATA && old.size >= draw->vertices.end * size
                        ? rewrite_data(rewrite, (unsigned)place, count * size)
                        : NULL;
    if (indices)
        memcpy(indices, (const char *)old.data + skipped * size, count * size);
}

/* Instances have numbers, so only the later ones can go. */
static enum judgement drop_instances(struct reduction *reduction, const struct edit *edit,
                                     struct interval *instances)
{
    for (uint64_t least = 1, most = instances->end;
         least < most && (least == 1 || !reduction->judge.request->test); instances->end = most) {
        instances->end = least == 1 ? 1 : least + (most - least) / 2;
        enum judgement judgement = reduction_try(reduction, edit);
        if (!judged_to_go_on(judgement))
            return judgement;
        if (judgement == JUDGED_KEPT)
            most = instances->end;
        else
            least = instances->end + 1;
    }
    return JUDGED_LOST;
}

/* Cuts multiples of the unit off either end, for as long as that is kept. */
static enum judgement drop_vertices(struct reduction *reduction, const struct edit *edit,
                                    struct interval *interval, uint64_t unit)
{
    for (uint64_t divisor = 2; divisor <= SMALLEST_PIECE;) {
        struct interval before = *interval;
        uint64_t length = before.end - before.first, piece = length / divisor / unit * unit;
        if (length <= FEW_VERTICES || !piece)
            break;
        struct edit cut = *edit;
        cut.thins = length <= SMALL_ENOUGH * FEW_VERTICES;
        interval->end -= piece;
        enum judgement judgement = reduction_try(reduction, &cut);
        if (judgement == JUDGED_LOST) {
            *interval = (struct interval){before.first + piece, before.end};
            judgement = reduction_try(reduction, &cut);
        }
        if (judgement != JUDGED_KEPT)
            *interval = before;
        if (!judged_to_go_on(judgement))
            return judgement;
        divisor = judgement == JUDGED_KEPT ? 2 : 2 * divisor;
    }
    return JUDGED_LOST;
}

/* A test may be one of time, which the least work that passes it would pass only now and then. */
static enum judgement narrow_draw(struct reduction *reduction, struct draw *draw)
{
    struct edit edit = {.visit = narrow, .user = draw, .alters_inputs = fills_buffer(draw)};
    enum judgement instances =
        reduction_settle(reduction, drop_instances(reduction, &edit, &draw->instances));
    if (!judged_to_go_on(instances))
        return instances;
    enum judgement vertices = drop_vertices(reduction, &edit, &draw->vertices, draw->unit);
    if (vertices != JUDGED_FAILED && reduction->judge.request->test &&
        draw->vertices.end - draw->vertices.first > FEW_VERTICES && !reduction_revert(reduction))
        return JUDGED_FAILED;
    vertices = reduction_settle(reduction, vertices);
    return vertices == JUDGED_LOST ? instances : vertices;
}

/* A draw that could not go without others defines an image that they read, and so stays whole. */
static enum judgement narrow_if_legal(struct reduction *reduction, struct draws *draws,
                                      struct draw *draw)
{
    size_t count = draws->outline.count;
    bool *alone = draws->kept, *legal = alone + count, alters_inputs;
    if (draw->vertices.end <= FEW_VERTICES && draw->instances.end <= 1)
        return JUDGED_LOST;
    memset(alone, true, count);
    alone[draw->record] = false;
    outline_close_over(&draws->outline, alone);
    memcpy(legal, alone, count);
    if (!uses_close_over(&draws->uses, &draws->outline, legal, &alters_inputs))
        return reduction_out_of_memory(reduction);
    return memcmp(legal, alone, count) ? JUDGED_LOST : narrow_draw(reduction, draw);
}

static enum judgement find_draws(struct reduction *reduction, struct draws *draws)
{
    if (!survey_run(&draws->survey, reduction) ||
        !outline_open(&draws->outline, reduction->base.text, reduction->judge.error))
        return JUDGED_FAILED;
    draws->kept = calloc(draws->outline.count + 1, 2);
    return draws->kept && uses_learn(&draws->uses, &draws->outline)
               ? JUDGED_LOST
               : reduction_out_of_memory(reduction);
}

enum judgement vertices_narrow(struct reduction *reduction)
{
    struct draws draws = {.survey.on_record = on_record};
    enum judgement judgement = find_draws(reduction, &draws);
    bool has_shrunk = false;
    for (size_t i = 0; judged_to_go_on(judgement) && i < draws.count; i++) {
        cli_progress_show("trying fewer vertices", i, draws.count);
        judgement = narrow_if_legal(reduction, &draws, &draws.items[draws.count - 1 - i]);
        has_shrunk |= judgement == JUDGED_KEPT;
    }
    outline_close(&draws.outline);
    uses_free(&draws.uses);
    free(draws.kept);
    free(draws.items);
    return judgement == JUDGED_LOST && has_shrunk ? JUDGED_KEPT : judgement;
}
