add_executable(synthesize synthesize.c)
target_link_libraries(synthesize PRIVATE schema trace)
