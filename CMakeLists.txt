cmake_minimum_required(VERSION 3.18)
project(glxtrace VERSION 1.0.0 LANGUAGES C)

option(GLXTRACE_TOOLS "Build tracedump and tracereplay as well as glxtrace.so" ON)
option(GLXTRACE_TESTS "Build the tests" OFF)
option(GLXTRACE_WERROR "Treat warnings as errors" OFF)
set(GLXTRACE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Codegen.cmake)

add_subdirectory(collections)
add_subdirectory(trace)
add_subdirectory(schema)
add_subdirectory(gl)
if(GLXTRACE_TOOLS)
    add_subdirectory(cli)
    add_subdirectory(dump)
endif()

if(GLXTRACE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
