add_unit_tests(picture)
