add_unit_tests(dump_output)
