# Not the whole room, whose generated table is slow to build with sanitizers.
add_library(replay_names STATIC ${PROJECT_SOURCE_DIR}/replay/state/names.c)
target_include_directories(replay_names PUBLIC ${PROJECT_SOURCE_DIR}/replay)
target_link_libraries(replay_names PUBLIC collections)
add_unit_tests(replay_names)
