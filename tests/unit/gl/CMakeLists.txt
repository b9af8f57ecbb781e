add_unit_tests(gl)
