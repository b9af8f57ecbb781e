#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#include "state/names.h"

enum {
    NAMES = 24,
    STEPS = 20000
};

/* The real name of each live recorded one, or 0. */
static uint64_t live[NAMES];

static bool is_taken(uint64_t real)
{
    for (size_t name = 0; name < NAMES; name++)
        if (live[name] == real)
            return true;
    return false;
}

static void make_object(struct replay_names *names, uint64_t recorded, unsigned *seed)
{
    uint64_t real;
    if (rand_r(seed) % 3 == 0) {
        /* The program picked the name, which must not lead to another's object. */
        real = replay_names_translate(names, recorded);
        assert_false(is_taken(real));
    } else {
        do
            real = 1 + (uint64_t)rand_r(seed) % NAMES;
        while (is_taken(real));
        assert_true(replay_names_pair(names, recorded, real));
    }
    live[recorded] = real;
}

static void test_a_live_name_always_leads_to_its_own_object(void **state)
{
    (void)state;
    struct replay_names names = {0};
    unsigned seed = 1;
    for (int step = 0; step < STEPS; step++) {
        uint64_t recorded = 1 + (uint64_t)rand_r(&seed) % (NAMES - 1);
        if (live[recorded])
            live[recorded] = 0;
        else
            make_object(&names, recorded, &seed);
        for (uint64_t name = 1; name < NAMES; name++)
            if (live[name])
                assert_int_equal(replay_names_translate(&names, name), live[name]);
    }
    replay_names_free(&names);
}

static void test_an_unknown_pointer_becomes_null(void **state)
{
    (void)state;
    struct replay_names names = {0};
    assert_true(replay_names_pair_pointer(&names, 0x1000, 0x1000));
    assert_int_equal(replay_names_translate_pointer(&names, 0x1000), 0x1000);
    assert_int_equal(replay_names_translate_pointer(&names, 0x2000), 0);
    assert_true(replay_names_pair_pointer(&names, 0x2000, 0x1000));
    assert_int_equal(replay_names_translate_pointer(&names, 0x1000), 0);
    replay_names_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_live_name_always_leads_to_its_own_object),
        cmocka_unit_test(test_an_unknown_pointer_becomes_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
