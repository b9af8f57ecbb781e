find_package(PkgConfig REQUIRED)
pkg_check_modules(COMPRESSORS REQUIRED IMPORTED_TARGET zlib libbrotlidec libzstd)
find_library(SNAPPY_LIBRARY snappy REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(exchange STATIC ${sources})
target_include_directories(exchange PUBLIC include PRIVATE .)
target_link_libraries(exchange PUBLIC trace
                               PRIVATE state PkgConfig::COMPRESSORS ${SNAPPY_LIBRARY})
target_compile_options(exchange PRIVATE ${QUICK_STRUCTS})
