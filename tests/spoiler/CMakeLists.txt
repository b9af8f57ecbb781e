add_library(spoiler MODULE spoiler.c)
set_target_properties(spoiler PROPERTIES PREFIX "")
target_compile_options(spoiler PRIVATE -fno-sanitize=all)
target_link_libraries(spoiler PRIVATE ${CMAKE_DL_LIBS})
