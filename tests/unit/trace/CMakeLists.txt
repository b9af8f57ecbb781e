add_library(trace_workload STATIC workload.c scratch.c)
target_include_directories(trace_workload PUBLIC . ${PROJECT_SOURCE_DIR}/trace)
target_link_libraries(trace_workload PUBLIC trace)

add_unit_tests(trace_workload)

# The test counts the writer's steps by these calls, to die at each in turn.
foreach(step pwrite64 ftruncate64 unlink container_seal slots_give_back sem_clockwait)
    target_link_options(trace_test_kills PRIVATE -Wl,--wrap=${step})
endforeach()
target_link_options(trace_test_suspend PRIVATE -Wl,--wrap=tick_scale_update)
target_link_options(trace_test_place PRIVATE -Wl,--wrap=fstatfs64,--wrap=statfs64,--wrap=posix_fallocate64)
