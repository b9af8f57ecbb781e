find_package(PkgConfig REQUIRED)
pkg_check_modules(REPLAY_LIBRARIES REQUIRED IMPORTED_TARGET egl glx libpng x11)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)

# Everything but main, so that unit tests can link it.
add_library(replay STATIC ${sources})
generate_sources(replay replay=commands.c)
target_include_directories(replay PUBLIC .)
target_link_libraries(replay PUBLIC cli collections gl trace PRIVATE PkgConfig::REPLAY_LIBRARIES m)

add_executable(tracereplay main.c)
target_link_libraries(tracereplay PRIVATE replay)
