if(GLXTRACE_TOOLS)
    add_unit_tests(state)
endif()
