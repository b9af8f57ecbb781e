find_package(Threads REQUIRED)
# Static where there is such a one, so that glxtrace.so needs only libc at run time.
find_library(DEFLATE_LIBRARY NAMES libdeflate.a deflate REQUIRED)
if(NOT DEFLATE_LIBRARY MATCHES "\\.a$")
    message(STATUS "No static libdeflate: glxtrace.so will load ${DEFLATE_LIBRARY}")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(trace STATIC ${sources})
target_include_directories(trace PUBLIC include PRIVATE .)
target_link_libraries(trace PRIVATE ${DEFLATE_LIBRARY} Threads::Threads)
set_source_files_properties(read/calls.c PROPERTIES COMPILE_OPTIONS "${QUICK_STRUCTS}")
