add_unit_tests(collections)
