#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "gl/counts.h"
#include "gl/readable.h"
#include "gl/state.h"

static const struct gl_caps desktop = {
    .version = 30, .unpack_subimage = true, .unpack_images = true};
static const struct gl_caps es2 = {.es = true, .version = 20};

static struct {
    GLint alignment, row_length, image_height, skip_pixels, skip_rows, skip_images;
} modes;
static unsigned questions;

static void get_integer(GLenum pname, GLint *value)
{
    questions++;
    *value = pname == GL_UNPACK_ALIGNMENT      ? modes.alignment
             : pname == GL_UNPACK_ROW_LENGTH   ? modes.row_length
             : pname == GL_UNPACK_IMAGE_HEIGHT ? modes.image_height
             : pname == GL_UNPACK_SKIP_PIXELS  ? modes.skip_pixels
             : pname == GL_UNPACK_SKIP_ROWS    ? modes.skip_rows
                                               : modes.skip_images;
}

static gl_function resolve(enum gl_id id, const char *name)
{
    assert_int_equal(gl_command_find(name), id);
    return id == GL_ID_glGetIntegerv ? (gl_function)get_integer : NULL;
}

static GLint below(unsigned *seed, int limit)
{
    return rand_r(seed) % limit;
}

/* Steps to the last pixel as the specification words it. */
static int64_t last_byte(int pixel_size, struct gl_pixel_box box)
{
    int64_t row = (int64_t)(modes.row_length ? modes.row_length : box.width) * pixel_size;
    while (row % modes.alignment)
        row++;
    int64_t rows = modes.image_height ? modes.image_height : box.height;
    int64_t images = box.dimensions == 3 ? modes.skip_images + box.depth - 1 : 0;
    return (images * rows + modes.skip_rows + box.height - 1) * row +
           (int64_t)(modes.skip_pixels + box.width) * pixel_size;
}

static void test_an_image_ends_with_its_last_pixel(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (int round = 0; round < 2000; round++) {
        modes.alignment = 1 << below(&seed, 4);
        modes.row_length = below(&seed, 20);
        modes.image_height = below(&seed, 20);
        modes.skip_pixels = below(&seed, 5);
        modes.skip_rows = below(&seed, 5);
        modes.skip_images = below(&seed, 5);
        struct gl_pixel_box box = {2 + round % 2, 1 + below(&seed, 9), 1 + below(&seed, 9), 1};
        box.depth += round % 2 * below(&seed, 4);
        bool is_wide = round % 4 < 2;
        GLenum type = is_wide ? GL_SHORT : GL_UNSIGNED_BYTE_3_3_2;
        assert_int_equal(gl_pixels_image(&desktop, GL_PIXELS_UNPACK, GL_RGB, type, box).extent,
                         last_byte(is_wide ? 6 : 1, box));
    }
}

static void test_only_modes_that_exist_are_asked_for(void **state)
{
    (void)state;
    struct gl_pixel_box box = gl_pixels_box(2, 1, 2, 1);
    modes.alignment = 4;
    questions = 0;
    assert_int_equal(gl_pixels_image(&es2, GL_PIXELS_UNPACK, GL_RGB, GL_BYTE, box).extent, 7);
    assert_true(gl_pixels_image(NULL, GL_PIXELS_UNPACK, GL_RGB, GL_BYTE, box).extent < 0);
    assert_true(gl_count_state(NULL, GL_COMPRESSED_TEXTURE_FORMATS) < 0);
    assert_int_equal(questions, 1);
}

static void test_sizes_do_not_overflow(void **state)
{
    (void)state;
    modes.row_length = modes.image_height = modes.skip_images = INT32_MAX;
    struct gl_pixel_box box = gl_pixels_box(3, INT32_MAX, INT32_MAX, INT32_MAX);
    assert_true(gl_pixels_image(&desktop, GL_PIXELS_UNPACK, GL_RGBA, GL_FLOAT, box).extent < 0);
    assert_int_equal(gl_count_indices(INT32_MAX, GL_UNSIGNED_INT), 4 * (int64_t)INT32_MAX);
    assert_true(gl_count_indices(-1, GL_UNSIGNED_INT) < 0);
    assert_true(gl_count_strided(2, -4, 16) < 0);
}

static void test_lists_end_at_a_key_not_at_a_value(void **state)
{
    (void)state;
    const int visual[] = {GLX_RGBA, GLX_LEVEL, 0, GLX_DOUBLEBUFFER, 0};
    const intptr_t wide[] = {EGL_WIDTH, EGL_NONE, EGL_NONE};
    assert_int_equal(gl_count_visual_attribs(visual), 5);
    assert_int_equal(gl_count_attribs(wide, sizeof *wide, EGL_NONE), 3);
}

static void test_reading_stops_at_an_unreadable_page(void **state)
{
    (void)state;
    const size_t size = 1 << 17;
    char *memory = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_ptr_not_equal(memory, MAP_FAILED);
    char *guard = (char *)memset(memory, 'x', size) + size;
    assert_int_equal(mprotect(guard, size, PROT_NONE), 0);

    assert_int_equal(gl_readable(memory, size), size);
    assert_int_equal(gl_readable(memory + 1, UINT64_MAX), size - 1);
    assert_int_equal(gl_readable(guard - 5, 6), 5);
    assert_int_equal(gl_readable(guard, 1), 0);
    assert_int_equal(gl_readable(NULL, 1), 0);
    assert_int_equal(gl_readable_text(guard - 5000, UINT64_MAX), 5000);
    assert_false(gl_output_is_readable(guard + 8));
    assert_true(gl_count_attribs(guard - 64, sizeof(int), 0) < 0);
    munmap(memory, 2 * size);
}

int main(void)
{
    gl_entry_set_resolver(resolve);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_image_ends_with_its_last_pixel),
        cmocka_unit_test(test_only_modes_that_exist_are_asked_for),
        cmocka_unit_test(test_sizes_do_not_overflow),
        cmocka_unit_test(test_lists_end_at_a_key_not_at_a_value),
        cmocka_unit_test(test_reading_stops_at_an_unreadable_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
