# Each .c file here is one program, built as tests/programs/NAME. Those that need to be linked in
# a way of their own live in a folder with a CMakeLists.txt.
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS scaffold/*.c)
add_library(scaffold STATIC ${sources})
target_include_directories(scaffold PUBLIC .)

add_custom_target(test_programs)

function(add_test_program name source)
    add_executable(program_${name} ${source})
    set_target_properties(program_${name} PROPERTIES OUTPUT_NAME ${name}
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/programs)
    target_compile_options(program_${name} PRIVATE -g -O0)
    target_link_libraries(program_${name} PRIVATE -Wl,--as-needed scaffold ${ARGN})
    add_dependencies(test_programs program_${name})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_test_program(${name} ${source} GL EGL X11 m Threads::Threads ${CMAKE_DL_LIBS})
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    get_filename_component(folder ${folder} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
