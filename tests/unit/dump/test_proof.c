/* The verdicts of why, on experiments with given times. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "compare/proof.h"

#define ROUNDS 8
#define MS 1e6

static struct subject subject;

/* Each round takes longer than the one before by step_ms. */
static void give(enum variant variant, double ms, double step_ms)
{
    subject.ns[variant].count = 0;
    for (int round = 0; round < ROUNDS; round++)
        run_values_add(&subject.ns[variant], (ms + round * step_ms) * MS);
}

static void start(struct experiment_counts counts, const double ms[static 5])
{
    static const enum variant variants[] = {VARIANT_ORIGINAL, VARIANT_ONE_PIXEL,
                                            VARIANT_FEW_VERTICES, VARIANT_ONE_VERTEX,
                                            VARIANT_NO_CALLS};
    subject = (struct subject){.pass = PASS_NONE, .counts = counts};
    for (enum variant variant = 0; variant < VARIANT_COUNT; variant++)
        subject.fragments[variant] = counts.fragments;
    for (size_t i = 0; i < 5; i++)
        give(variants[i], ms[i], 0);
}

static const char *bound(void)
{
    struct outcome outcome = proof_examine(&subject);
    return limit_bound(&outcome.limit);
}

static struct experiment_counts triangles(int64_t draws, int64_t count, int64_t fragments)
{
    return (struct experiment_counts){3 * count, count, fragments, draws, 3 * count, 76800};
}

static void many_slow_draws_of_a_triangle_are_calls(void **state)
{
    (void)state;
    start(triangles(4000, 4000, 100000), (double[]){150, 150, 140, 15, 1});
    assert_string_equal(bound(), "calls");
    start(triangles(20, 20, 500), (double[]){150, 150, 140, 15, 1});
    assert_string_equal(bound(), "vertex");
}

static void uncounted_overdraw_is_not_taken_for_tiny_primitives(void **state)
{
    (void)state;
    struct experiment_counts counts = {-1, -1, -1, 1, 48000, 76800};
    start(counts, (double[]){60, 3, 0.2, 0.2, 0.1});
    assert_string_equal(bound(), "fragment");
    start(counts, (double[]){12, 3, 0.2, 0.2, 0.1});
    assert_string_equal(bound(), "vertex");
    counts.submitted = 32000;
    start(counts, (double[]){18, 3, 0.2, 0.2, 0.1});
    assert_string_equal(bound(), "unclear");
}

static void set_up_is_no_surer_than_what_the_scissor_saves(void **state)
{
    (void)state;
    start(triangles(3, 14000, 220000), (double[]){16, 4, 1, 1, 0.1});
    assert_string_equal(bound(), "vertex");
    give(VARIANT_ORIGINAL, 6, 10);
    assert_string_equal(bound(), "unclear");
}

static void fragments_are_unclear_while_textures_may_take_most(void **state)
{
    (void)state;
    start(triangles(1, 1, 76800), (double[]){50, 1, 1, 1, 0.1});
    give(VARIANT_NO_TEXTURES, 45, 0);
    assert_string_equal(bound(), "fragment");
    give(VARIANT_NO_TEXTURES, 10, 25);
    assert_string_equal(bound(), "unclear");
}

static void nothing_saves_more_than_the_whole(void **state)
{
    (void)state;
    start(triangles(1, 1, 76800), (double[]){50, 1, 1, 1, 0.1});
    give(VARIANT_NO_WAITS, 56, 0);
    struct outcome outcome = proof_examine(&subject);
    assert_string_equal(outcome.savings[1].name, "one_pixel");
    assert_float_equal(outcome.savings[1].ns, 50 * MS, 1);
}

static const char *bound_with(double calls_ms, double swap_ms)
{
    static struct proof proof;
    struct limits_result recorded = {
        .typical.median_ns = (int64_t)((calls_ms + swap_ms) * MS),
        .frames = 10,
        .swap_ns = swap_ms * MS,
        .frame.ns = {[COST_CALLS] = calls_ms * MS, [COST_PRESENT] = swap_ms * MS}};
    limit_decide(&recorded.frame);
    proof_conclude(&proof, &subject, 1, &recorded);
    return limit_bound(&proof.frame.limit);
}

static void the_swap_s_share_is_the_recording_s(void **state)
{
    (void)state;
    start(triangles(1, 1, 32), (double[]){4, 4, 4, 4, 2});
    assert_string_equal(bound_with(5, 0.2), "calls");
    start(triangles(1, 1, 32), (double[]){1, 1, 1, 1, 0.1});
    assert_string_equal(bound_with(1, 20), "unclear");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_slow_draws_of_a_triangle_are_calls),
        cmocka_unit_test(uncounted_overdraw_is_not_taken_for_tiny_primitives),
        cmocka_unit_test(set_up_is_no_surer_than_what_the_scissor_saves),
        cmocka_unit_test(fragments_are_unclear_while_textures_may_take_most),
        cmocka_unit_test(nothing_saves_more_than_the_whole),
        cmocka_unit_test(the_swap_s_share_is_the_recording_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
