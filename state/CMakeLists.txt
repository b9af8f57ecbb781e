add_library(state STATIC attributes.c follow.c objects.c play.c)
target_include_directories(state PUBLIC include PRIVATE .)
target_link_libraries(state PUBLIC collections effects)
target_compile_options(state PRIVATE ${QUICK_STRUCTS})
