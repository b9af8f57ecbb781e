add_unit_tests(cli)
