add_library(query_counter SHARED query_counter.c)
set_target_properties(query_counter PROPERTIES C_VISIBILITY_PRESET default
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(query_counter PRIVATE -Wno-missing-prototypes)
target_link_libraries(query_counter PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(test_programs query_counter)
