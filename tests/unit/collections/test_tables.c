#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "collections/names.h"

#include <cmocka.h>

#define KEYS 300

static void a_map_agrees_with_an_array_through_adding_and_removing(void **state)
{
    (void)state;
    struct map map = MAP_OF(unsigned, KEYS);
    unsigned expected[KEYS] = {0};
    unsigned seed = 1;
    for (unsigned step = 1; step < 5000; step++) {
        unsigned key = (unsigned)rand_r(&seed) % KEYS;
        expected[key] = rand_r(&seed) % 3 ? step : 0;
        if (expected[key])
            *(unsigned *)map_obtain(&map, map_pair(key, key)) = step;
        else
            map_remove(&map, map_pair(key, key));

        unsigned count = 0;
        for (key = 0; key < KEYS; key++) {
            const unsigned *item = map_find(&map, map_pair(key, key));
            assert_int_equal(item ? *item : 0, expected[key]);
            count += item != NULL;
        }
        assert_int_equal(map.count, count);
    }
    map_free(&map);
}

static void a_full_map_still_finds(void **state)
{
    (void)state;
    struct map map = MAP_OF(int, 1);
    assert_non_null(map_obtain(&map, 0));
    assert_null(map_obtain(&map, 1));
    assert_ptr_equal(map_obtain(&map, 0), map_item(&map, 0));
    map_free(&map);
}

static void a_text_has_one_number_until_the_room_is_spent(void **state)
{
    (void)state;
    struct names names = NAMES_OF(10, sizeof "sky" + sizeof "sea");
    assert_int_equal(names_intern(&names, "skyline", 3), 1);
    assert_int_equal(names_format(&names, "s%s", "ea"), 2);
    assert_int_equal(names_format(&names, "sun"), NAME_NONE);
    assert_int_equal(names_intern(&names, "sky", sizeof "sky"), 1);
    assert_string_equal(names_text(&names, 1), "sky");
    names_free(&names);
}

static void long_texts_are_cut_and_stay_distinct(void **state)
{
    (void)state;
    struct names names = NAMES_OF(10, SIZE_MAX);
    const char *first = names_text(&names, names_format(&names, "%05000d", 1));
    const char *second = names_text(&names, names_format(&names, "%05000d", 2));
    assert_string_not_equal(first, second);
    assert_in_range(strlen(first), NAME_MAX_BYTES / 2, NAME_MAX_BYTES);
    names_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_an_array_through_adding_and_removing),
        cmocka_unit_test(a_full_map_still_finds),
        cmocka_unit_test(a_text_has_one_number_until_the_room_is_spent),
        cmocka_unit_test(long_texts_are_cut_and_stay_distinct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
