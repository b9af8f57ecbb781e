find_package(Threads REQUIRED)
# Static, because glxtrace.so may need only libc at run time.
find_library(DEFLATE_LIBRARY libdeflate.a REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(trace STATIC ${sources})
target_include_directories(trace PUBLIC include PRIVATE .)
target_link_libraries(trace PRIVATE ${DEFLATE_LIBRARY} Threads::Threads)
