/* What the quick encoder makes of any parts, libdeflate inflates to the same bytes. */
#include <libdeflate.h>
#include <string.h>

#include "encode/quick_deflate.h"
#include "scratch.h"
#include "workload.h"

enum {
    LARGEST_PART = 90000,
    PARTS = 4
};

static uint64_t seed;

static size_t draw(size_t limit)
{
    return (size_t)(workload_random(seed++) % limit);
}

/* Stretches of noise, of values so skewed that their codes must be cut short, and of repeats. */
static void fill(uint8_t *data, size_t size)
{
    for (size_t at = 0; at < size;) {
        size_t kind = draw(4), end = at + 1 + draw((size_t)1 << draw(17));
        size_t distance = 1 + draw((size_t)1 << draw(17));
        for (; at < end && at < size; at++)
            data[at] = kind == 0 ? (uint8_t)draw(256)
                       : kind == 1 || distance > at
                           ? (uint8_t)__builtin_ctzll(workload_random(seed++) | 1ULL << 40)
                           : data[at - distance];
    }
}

static size_t round_trip(const uint8_t *data, const size_t *sizes)
{
    static uint8_t inflated[PARTS * LARGEST_PART];
    struct quick_deflate stream = {0};
    struct bytes packed = {0};
    size_t size = 0, used;
    quick_deflate_begin(&stream, &packed);
    for (int part = 0; part < PARTS; size += sizes[part++])
        quick_deflate_add(&stream, data + size, sizes[part]);
    quick_deflate_end(&stream);
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    assert_int_equal(libdeflate_zlib_decompress_ex(inflater, packed.data, packed.size, inflated,
                                                   size, &used, NULL),
                     LIBDEFLATE_SUCCESS);
    assert_int_equal(used, packed.size);
    assert_true(memcmp(inflated, data, size) == 0);
    libdeflate_free_decompressor(inflater);
    quick_deflate_release(&stream);
    bytes_release(&packed);
    return used;
}

static void any_parts_come_back(void **state)
{
    (void)state;
    static uint8_t data[PARTS * LARGEST_PART];
    for (int trial = 0; trial < 300; trial++) {
        size_t sizes[PARTS], size = 0;
        for (int part = 0; part < PARTS; size += sizes[part++])
            sizes[part] = draw(1 + (LARGEST_PART >> draw(17)));
        fill(data + sizeof data - size, size);
        round_trip(data + sizeof data - size, sizes);
    }
}

static void runs_and_codes_of_two_bits_shrink_as_they_should(void **state)
{
    (void)state;
    static uint8_t data[LARGEST_PART];
    assert_in_range(round_trip(data, (size_t[PARTS]){sizeof data}), 1, sizeof data / 400);
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (uint8_t)(draw(4) * 16);
    assert_in_range(round_trip(data, (size_t[PARTS]){sizeof data}), 1, sizeof data * 3 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_parts_come_back),
        cmocka_unit_test(runs_and_codes_of_two_bits_shrink_as_they_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
