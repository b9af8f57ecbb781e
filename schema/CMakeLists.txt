add_library(schema STATIC arrays.c)
generate_sources(schema schema=packed.c arrays=array_tables.c)
target_include_directories(schema PUBLIC include PRIVATE .)
target_link_libraries(schema PUBLIC trace)

add_library(effects STATIC effects.c)
generate_sources(effects schema_effects=effect_tables.c
                 schema_enums=include/schema/effect_enums.h
                 schema_constants=include/schema/constants.h)
target_include_directories(effects PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include PRIVATE .)
target_link_libraries(effects PUBLIC schema)
