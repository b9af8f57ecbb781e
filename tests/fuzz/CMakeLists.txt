# libFuzzer comes with clang, and finds little without AddressSanitizer. In other builds the
# sources are known to the linters, but nothing is built.
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND GLXTRACE_SANITIZE MATCHES "address")
    set(fuzzing ON)
endif()

add_library(fuzz_reading STATIC EXCLUDE_FROM_ALL reading.c)
target_link_libraries(fuzz_reading PUBLIC trace_workload ${CMOCKA_LIBRARY})

# Builds fuzz_NAME.c to explore a room, with a short seeded run as its test. Further arguments go
# to libFuzzer.
function(add_fuzzer name room runs)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL fuzz_${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE ${room} fuzz_reading)
    if(fuzzing)
        target_compile_options(${room} PRIVATE -fsanitize=fuzzer-no-link)
        target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -timeout=20 ${ARGN})
    endif()
endfunction()

add_fuzzer(schema trace 10000 -dict=${CMAKE_CURRENT_SOURCE_DIR}/schema.dict)
add_fuzzer(files trace 1000 -max_len=200)
add_fuzzer(spool trace 300 -max_len=200)

if(GLXTRACE_TOOLS)
    set(seeds ${CMAKE_CURRENT_BINARY_DIR}/import_seeds)
    add_fuzzer(import exchange 2000 -max_len=4096 ${seeds})
    add_custom_command(TARGET fuzz_import POST_BUILD
                       COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/system
                               ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/import_seeds.py
                               ${seeds})
endif()
