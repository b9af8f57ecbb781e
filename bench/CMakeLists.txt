set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
find_package(Threads REQUIRED)

add_executable(bench_workload workload.c)
target_link_libraries(bench_workload PRIVATE scaffold GL EGL X11 m Threads::Threads)

add_library(bench_present_clock MODULE present_clock.c)
set_target_properties(bench_present_clock PROPERTIES PREFIX "")
target_link_libraries(bench_present_clock PRIVATE ${CMAKE_DL_LIBS})

add_library(bench_slow_driver MODULE slow_driver.c)
set_target_properties(bench_slow_driver PROPERTIES PREFIX "")
target_link_libraries(bench_slow_driver PRIVATE ${CMAKE_DL_LIBS})
