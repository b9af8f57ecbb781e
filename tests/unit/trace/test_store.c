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

struct sink {
    int file;
    struct output output;
    struct store store;
    struct extent_list list;
};

static void open_sink(struct sink *sink)
{
    *sink = (struct sink){.file = memfd_create("store", 0)};
    output_init(&sink->output, FORMAT_VERSION, (int[]){sink->file, sink->file},
                (uint64_t[FILE_COUNT]){0});
    store_init(&sink->store, &sink->output, 0);
}

static void close_sink(struct sink *sink)
{
    assert_int_equal(sink->output.error, 0);
    bytes_release(&sink->list.extents);
    store_release(&sink->store);
    output_release(&sink->output);
    close(sink->file);
}

/* Returns how many of the bytes were new to the store. */
static uint64_t add_pieces(struct sink *sink, uint32_t (*word_at)(uint32_t), uint32_t first,
                           uint32_t count)
{
    uint64_t before = sink->store.written + sink->store.open.size;
    uint32_t words[256];
    for (uint32_t piece = first; piece < first + count; piece++) {
        for (uint32_t i = 0; i < 256; i++)
            words[i] = word_at(piece * 256 + i);
        store_add(&sink->store, words, sizeof words, &sink->list);
    }
    return sink->store.written + sink->store.open.size - before;
}

static void repeats_are_found_again_after_a_long_stream_of_new_pieces(void **state)
{
    (void)state;
    struct sink sink;
    open_sink(&sink);
    sink.store.effort = STORE_EFFORT_QUICK;
    assert_int_equal(add_pieces(&sink, noise_word, 0, 4000), 4000 << 10);
    add_pieces(&sink, noise_word, 4000, 500);
    add_pieces(&sink, noise_word, 4000, 500);
    add_pieces(&sink, noise_word, 4000, 500);
    assert_int_equal(add_pieces(&sink, noise_word, 4000, 500), 0);
    close_sink(&sink);
}

static void data_that_shrinks_is_deflated_again_after_noise(void **state)
{
    (void)state;
    struct sink sink;
    open_sink(&sink);
    add_pieces(&sink, noise_word, 0, 1024);
    add_pieces(&sink, vertex_word, 0, 4096);
    uint64_t before = sink.output.size[FILE_TRACE];
    add_pieces(&sink, vertex_word, 4096, 4096);
    assert_in_range(sink.output.size[FILE_TRACE] - before, 1, (4096 << 10) / 20);
    close_sink(&sink);
}

/* How many of a stream's 200 parts, of 256 KiB, get the full effort. */
static unsigned full_efforts_at(uint64_t ns_a_part)
{
    struct sink sink;
    unsigned count = 0;
    open_sink(&sink);
    for (uint32_t part = 0; part < 200; part++) {
        store_limit_effort(&sink.store, STORE_EFFORT_FULL, (part + 1) * ns_a_part);
        count += sink.store.effort == STORE_EFFORT_FULL;
        add_pieces(&sink, vertex_word, part * 256, 256);
    }
    close_sink(&sink);
    return count;
}

static void the_full_effort_goes_to_slow_streams_and_not_to_torrents(void **state)
{
    (void)state;
    assert_int_equal(full_efforts_at(10000000), 200);
    assert_int_equal(full_efforts_at(500000), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_filter_is_undone),
        cmocka_unit_test(noise_is_stored_as_it_is),
        cmocka_unit_test(what_shrinks_greatly_is_deflated_whatever_the_hurry),
        cmocka_unit_test(repeats_are_found_again_after_a_long_stream_of_new_pieces),
        cmocka_unit_test(data_that_shrinks_is_deflated_again_after_noise),
        cmocka_unit_test(the_full_effort_goes_to_slow_streams_and_not_to_torrents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
