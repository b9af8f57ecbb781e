add_library(schema STATIC)
generate_sources(schema schema=packed.c)
target_include_directories(schema PUBLIC include)
target_link_libraries(schema PUBLIC trace)
