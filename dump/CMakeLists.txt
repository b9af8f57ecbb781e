# add_layer(FOLDER [PUBLIC|PRIVATE TARGET...]...) makes the target dump_FOLDER. Its include path
# holds a link to that one folder, so a layer that is not named here cannot be included.
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    set(include ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
    file(MAKE_DIRECTORY ${include})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${include}/${folder} SYMBOLIC)
    add_library(dump_${folder} STATIC ${sources})
    target_include_directories(dump_${folder} PUBLIC ${include})
    target_link_libraries(dump_${folder} ${ARGN})
endfunction()

add_compile_options(${QUICK_STRUCTS})

find_library(DW_LIBRARY dw REQUIRED)
find_library(ELF_LIBRARY elf REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JSON_C REQUIRED IMPORTED_TARGET json-c)

add_layer(numbers PUBLIC m)
add_layer(stream PUBLIC dump_numbers cli)
add_layer(tables PUBLIC dump_stream)
add_layer(summary PUBLIC dump_numbers collections trace PRIVATE effects trace_search)
# The C++ library is there only to demangle the names of call sites.
add_layer(symbols PUBLIC collections trace PRIVATE ${DW_LIBRARY} ${ELF_LIBRARY} -l:libstdc++.so.6)
add_layer(attribution PUBLIC dump_symbols state)
add_layer(input PUBLIC dump_attribution dump_summary cli PRIVATE dump_stream)
add_layer(analysis PUBLIC dump_input)
add_layer(advice PUBLIC dump_attribution PRIVATE dump_summary)
add_layer(compare PUBLIC dump_analysis picture PRIVATE dump_stream)
add_layer(history PUBLIC collections trace PRIVATE dump_stream PkgConfig::JSON_C m)
add_layer(report PUBLIC dump_advice dump_compare dump_history PRIVATE dump_stream)
add_layer(launch PUBLIC cli picture PRIVATE collections dump_stream dump_summary)
add_layer(bench PUBLIC dump_compare dump_launch PRIVATE dump_stream dump_trim)
add_layer(trim PUBLIC dump_launch PRIVATE collections dump_attribution)
add_layer(reduce PUBLIC dump_launch PRIVATE dump_diff dump_stream dump_summary dump_trim schema)
add_layer(reproducer PUBLIC dump_stream trace PRIVATE dump_attribution dump_summary)
add_layer(diff PUBLIC dump_launch dump_attribution PRIVATE dump_stream)
add_layer(inspect PUBLIC dump_input dump_launch PkgConfig::JSON_C PRIVATE dump_stream)
add_layer(output PUBLIC dump_inspect dump_diff dump_report dump_tables)
add_layer(live PUBLIC dump_output dump_launch)

include(report/page.cmake)

set(reproducer ${CMAKE_CURRENT_SOURCE_DIR}/embedded/reproducer.c)
set_source_files_properties(reproducer/template.c PROPERTIES OBJECT_DEPENDS ${reproducer}
                            COMPILE_DEFINITIONS REPRODUCER_SOURCE="${reproducer}")

file(GLOB commands CONFIGURE_DEPENDS *.c commands/*.c)
add_executable(tracedump ${commands})
target_include_directories(tracedump PRIVATE .)
target_link_libraries(tracedump PRIVATE dump_bench dump_live dump_reduce dump_reproducer dump_trim exchange schema)

# Relative, so that an installation may be moved.
include(GNUInstallDirs)
file(RELATIVE_PATH library_from_bin
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/glxtrace)
set_source_files_properties(launch/companion.c PROPERTIES
                            COMPILE_DEFINITIONS GLXTRACE_LIBRARY_FROM_BIN="${library_from_bin}")
