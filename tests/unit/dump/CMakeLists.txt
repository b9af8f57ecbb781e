add_unit_tests(dump)
