add_library(trace_workload STATIC workload.c scratch.c)
target_include_directories(trace_workload PUBLIC . ${PROJECT_SOURCE_DIR}/trace)
target_link_libraries(trace_workload PUBLIC trace)

add_unit_tests(trace_workload)
