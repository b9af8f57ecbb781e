set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

find_library(CMOCKA_LIBRARY cmocka REQUIRED)

# Makes a cmocka test of each test_*.c in the current folder, linked to the given targets.
function(add_unit_tests)
    get_filename_component(room ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS test_*.c)
    foreach(source ${sources})
        get_filename_component(stem ${source} NAME_WE)
        add_executable(${room}_${stem} ${source})
        target_link_libraries(${room}_${stem} PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
        add_test(NAME ${room}_${stem} COMMAND ${room}_${stem})
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt unit/*/CMakeLists.txt)
foreach(folder ${folders})
    get_filename_component(folder ${folder} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
