file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)

# Everything but main, so that unit tests can link it.
add_library(dump STATIC ${sources})
target_include_directories(dump PUBLIC .)
target_link_libraries(dump PUBLIC cli collections exchange schema trace m)

# For call sites; the C++ library is there only to demangle their names.
find_library(DW_LIBRARY dw REQUIRED)
target_link_libraries(dump PRIVATE ${DW_LIBRARY} -l:libstdc++.so.6)

include(report/page.cmake)

add_executable(tracedump main.c)
target_link_libraries(tracedump PRIVATE dump)

# Relative, so that an installation may be moved.
include(GNUInstallDirs)
file(RELATIVE_PATH library_from_bin
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/glxtrace)
set_source_files_properties(launch/companion.c PROPERTIES
                            COMPILE_DEFINITIONS GLXTRACE_LIBRARY_FROM_BIN="${library_from_bin}")
