add_library(schema STATIC arrays.c)
generate_sources(schema schema=packed.c arrays=array_tables.c)
target_include_directories(schema PUBLIC include PRIVATE .)
target_link_libraries(schema PUBLIC trace)
