add_library(timer_insides INTERFACE)
target_include_directories(timer_insides INTERFACE ${PROJECT_SOURCE_DIR}/gl)
target_link_libraries(timer_insides INTERFACE gl fake_driver)

add_unit_tests(timer_insides)
