/* How bulk data is shrunk. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "encode/store.h"
#include "scratch.h"
#include "workload.h"

enum {
    STREAM_WORDS = 1 << 19,
    STREAM_SIZE = STREAM_WORDS * sizeof(uint32_t)
};

static void any_filter_is_undone(void **state)
{
    (void)state;
    static uint8_t data[40000], filtered[sizeof data + 1], restored[sizeof data];
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (uint8_t)workload_random(i);
    for (uint64_t seed = 0; seed < 900; seed += 3) {
        uint32_t row_size = 4 + 4 * (uint32_t)(workload_random(seed) % 32);
        struct bulk_filter filter = {row_size,
                                     row_size * (1 + (uint32_t)(workload_random(seed + 1) % 200))};
        size_t size = workload_random(seed + 2) % sizeof data;
        filtered[size] = 7;
        bulk_filter_apply(filter, data, size, filtered);
        assert_int_equal(filtered[size], 7);
        bulk_filter_undo(filter, filtered, size, restored);
        assert_true(memcmp(restored, data, size) == 0);
    }
}

/* Vertices of three words, which never repeat but shrink well by column. */
static uint32_t vertex_word(uint32_t i)
{
    return i / 3 * (i % 3 * 2 + 1);
}

/* An image of flat tiles, no two pieces of which are alike. */
static uint32_t tile_word(uint32_t i)
{
    return i % 1000 == 0 ? i : (uint32_t)workload_random(i % 2048 / 64 + i / 65536 * 32);
}

static uint32_t noise_word(uint32_t i)
{
    return (uint32_t)workload_random(i);
}

static uint64_t stored_size_with(enum store_effort effort, uint32_t (*word_at)(uint32_t))
{
    static uint32_t words[STREAM_WORDS];
    for (uint32_t i = 0; i < STREAM_WORDS; i++)
        words[i] = word_at(i);
    int file = memfd_create("store", 0);
    struct output output;
    struct store store;
    struct extent_list list = {0};
    output_init(&output, FORMAT_VERSION, (int[]){file, file}, (uint64_t[FILE_COUNT]){0});
    store_init(&store, &output, 0);
    store.effort = effort;
    store_add(&store, words, sizeof words, &list);
    store_flush(&store);
    assert_int_equal(output.error, 0);
    bytes_release(&list.extents);
    store_release(&store);
    output_release(&output);
    close(file);
    return output.size[FILE_TRACE];
}

static void noise_is_stored_as_it_is(void **state)
{
    (void)state;
    for (int effort = STORE_EFFORT_FULL; effort <= STORE_EFFORT_LEAST; effort++)
        assert_in_range(stored_size_with(effort, noise_word), STREAM_SIZE,
                        STREAM_SIZE * 101ULL / 100);
}

static void what_shrinks_greatly_is_deflated_whatever_the_hurry(void **state)
{
    (void)state;
    for (int effort = STORE_EFFORT_FULL; effort <= STORE_EFFORT_LEAST; effort++) {
        assert_in_range(stored_size_with(effort, vertex_word), 1, STREAM_SIZE / 20);
        assert_in_range(stored_size_with(effort, tile_word), 1, STREAM_SIZE / 40);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_filter_is_undone),
        cmocka_unit_test(noise_is_stored_as_it_is),
        cmocka_unit_test(what_shrinks_greatly_is_deflated_whatever_the_hurry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
