add_executable(synthesize synthesize.c)
set_target_properties(synthesize PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(synthesize PRIVATE schema trace)
