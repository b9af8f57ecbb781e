enable_language(ASM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.S)
if(NOT GLXTRACE_FTRACE)
    list(FILTER sources EXCLUDE REGEX "/markers/[^/]*$")
    list(APPEND sources markers/choice.c)
endif()
add_library(glxtrace MODULE ${sources})
target_compile_definitions(glxtrace PRIVATE GLXTRACE_FTRACE=$<BOOL:${GLXTRACE_FTRACE}>)
set_target_properties(glxtrace PROPERTIES PREFIX "" LINK_DEPENDS
                      ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_include_directories(glxtrace PRIVATE .)
target_link_libraries(glxtrace PRIVATE collections gl schema state trace ${CMAKE_DL_LIBS})
# Its threads and exit handlers outlive any dlclose.
target_link_options(glxtrace PRIVATE -static-libgcc
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                    LINKER:-Bsymbolic-functions,--as-needed,--gc-sections,--hash-style=gnu,-z,nodelete)
# See process/allocation.c.
target_link_options(glxtrace PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=free)
if(NOT GLXTRACE_SANITIZE)
    target_link_options(glxtrace PRIVATE LINKER:--no-undefined)
endif()

set(shard_count 4)
foreach(shard RANGE 1 ${shard_count})
    list(APPEND shards wrappers:${shard}/${shard_count}=wrappers_${shard}.c)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/wrappers_${shard}.c PROPERTIES
                                COMPILE_OPTIONS "-Wno-missing-prototypes;-fno-tree-vectorize")
endforeach()
generate_sources(glxtrace ${shards} wrapper_table=wrapper_table.c)
