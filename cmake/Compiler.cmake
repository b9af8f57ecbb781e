# The language, warnings and output folders that every target shares.

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes)
# For code that fills in a struct for each call of a trace. Tuned for no processor, GCC clears it with
# "rep stos", which takes as long as the rest of decoding the call. Any x86 runs the result.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|i.86")
    set(QUICK_STRUCTS -mtune=skylake)
endif()
if(GLXTRACE_WERROR)
    add_compile_options(-Werror)
endif()
if(GLXTRACE_SANITIZE)
    add_compile_options(-g -fsanitize=${GLXTRACE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GLXTRACE_SANITIZE})
endif()
