add_test_program(foreign_textures foreign_textures.c GL EGL X11 ${CMAKE_DL_LIBS})
add_library(test_library_importer SHARED importer.c)
set_target_properties(test_library_importer PROPERTIES OUTPUT_NAME importer
                      C_VISIBILITY_PRESET default
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test_library_importer PRIVATE scaffold EGL ${CMAKE_DL_LIBS})
add_dependencies(test_programs test_library_importer)
