# libFuzzer comes with clang, and finds little without AddressSanitizer.
if(NOT (CMAKE_C_COMPILER_ID STREQUAL "Clang" AND GLXTRACE_SANITIZE MATCHES "address"))
    return()
endif()

target_compile_options(trace PRIVATE -fsanitize=fuzzer-no-link)

add_library(fuzz_reading STATIC reading.c)
target_link_libraries(fuzz_reading PUBLIC trace_workload ${CMOCKA_LIBRARY})

# Builds fuzz_NAME.c, with a short seeded run as its test. Further arguments go to libFuzzer.
function(add_fuzzer name library runs)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -timeout=20 ${ARGN})
endfunction()

add_fuzzer(schema fuzz_reading 10000 -dict=${CMAKE_CURRENT_SOURCE_DIR}/schema.dict)
add_fuzzer(files fuzz_reading 1000 -max_len=200)
add_fuzzer(spool fuzz_reading 300 -max_len=200)
