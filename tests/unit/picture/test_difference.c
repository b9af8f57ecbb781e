#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "picture/difference.h"

enum {
    SIDE = 100
};

static uint8_t pixels[2][SIDE * SIDE * PICTURE_PIXEL_BYTES];
static const struct picture a = {pixels[0], SIDE, SIDE}, b = {pixels[1], SIDE, SIDE};

static void fill(const struct picture *picture, size_t left, size_t bottom, size_t width,
                 size_t height, uint8_t green)
{
    for (size_t y = bottom; y < bottom + height; y++)
        for (size_t x = left; x < left + width; x++)
            picture->pixels[(y * SIDE + x) * PICTURE_PIXEL_BYTES + 1] = green;
}

static int draw_a_square_in_both(void **state)
{
    (void)state;
    memset(pixels, 0, sizeof pixels);
    fill(&a, 10, 10, 60, 60, 200);
    fill(&b, 10, 10, 60, 60, 200);
    return 0;
}

static struct picture_difference compared(void)
{
    return picture_compare(&a, &b, PICTURE_DEFAULT_TOLERANCE);
}

static void rounded_colours_and_edges_are_forgiven_unless_the_tolerance_is_0(void **state)
{
    (void)state;
    pixels[1][3] = 77;
    assert_int_equal(compared().likeness, PICTURE_IDENTICAL);
    fill(&b, 10, 10, 60, 60, 202);
    fill(&b, 70, 10, 1, 20, 202);
    assert_int_equal(compared().likeness, PICTURE_ROUNDED);
    assert_int_equal(compared().changed, 3620);
    assert_int_equal(compared().differing, 0);
    assert_int_equal(picture_compare(&a, &b, 0).differing, 3620);
}

static void one_wrong_pixel_is_a_difference(void **state)
{
    (void)state;
    fill(&b, 30, 30, 1, 1, 190);
    struct picture_difference difference = compared();
    assert_int_equal(difference.likeness, PICTURE_DIFFERENT);
    assert_string_equal(picture_difference_words(&difference).text,
                        "1 of 10000 pixels (0.01%), by up to 10 of 255");
    assert_int_equal(picture_compare(&a, &b, 10).likeness, PICTURE_ROUNDED);
}

static void a_picture_that_moved_by_a_pixel_differs(void **state)
{
    (void)state;
    fill(&b, 10, 10, 1, 60, 0);
    fill(&b, 70, 10, 1, 60, 200);
    assert_int_equal(compared().likeness, PICTURE_DIFFERENT);
    assert_int_equal(compared().differing, 120);
}

static void gross_is_judged_against_what_is_drawn(void **state)
{
    (void)state;
    fill(&b, 20, 20, 10, 10, 0);
    assert_int_equal(compared().likeness, PICTURE_DIFFERENT);
    fill(&b, 20, 20, 20, 20, 0);
    assert_int_equal(compared().likeness, PICTURE_GROSSLY_DIFFERENT);

    memset(pixels, 0, sizeof pixels);
    fill(&a, 50, 50, 3, 3, 12);
    assert_int_equal(compared().likeness, PICTURE_GROSSLY_DIFFERENT);
}

static void another_size_or_no_picture_differs_in_every_pixel(void **state)
{
    (void)state;
    const struct picture half = {pixels[0], SIDE, SIDE / 2}, none = {0};
    assert_int_equal(picture_compare(&half, &a, 255).differing, SIDE * SIDE);
    assert_int_equal(picture_compare(&a, &none, 255).likeness, PICTURE_GROSSLY_DIFFERENT);
    assert_int_equal(picture_compare(&none, &none, 0).likeness, PICTURE_IDENTICAL);
}

static void a_file_gives_back_the_picture(void **state)
{
    (void)state;
    char path[] = "picture-XXXXXX";
    close(mkstemp(path));
    struct trace_error error;
    struct picture read;
    assert_false(picture_read_png(&read, path, &error));
    assert_true(picture_write_png(&a, path, &error) && picture_read_png(&read, path, &error));
    unlink(path);
    assert_int_equal(picture_compare(&a, &read, 0).likeness, PICTURE_IDENTICAL);
    free(read.pixels);
}

#define TEST(name) cmocka_unit_test_setup(name, draw_a_square_in_both)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(rounded_colours_and_edges_are_forgiven_unless_the_tolerance_is_0),
        TEST(one_wrong_pixel_is_a_difference),
        TEST(a_picture_that_moved_by_a_pixel_differs),
        TEST(gross_is_judged_against_what_is_drawn),
        TEST(another_size_or_no_picture_differs_in_every_pixel),
        TEST(a_file_gives_back_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
