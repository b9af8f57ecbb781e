add_unit_tests(replay)
