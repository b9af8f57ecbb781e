if(GLXTRACE_TOOLS)
    add_executable(state_check state_check.c)
    target_link_libraries(state_check PRIVATE state)
endif()
