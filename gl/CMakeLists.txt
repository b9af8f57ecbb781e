file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(gl STATIC ${sources})
generate_sources(gl api=include/gl/api.h ids=include/gl/ids.h names=names.c
                 settings=settings.c signatures=signatures.c)
target_include_directories(gl PUBLIC include ${CMAKE_CURRENT_BINARY_DIR}/include PRIVATE .)
target_link_libraries(gl PUBLIC collections trace)
