add_test_program(linked_glvnd ../clear_frames.c GLX OpenGL X11)
add_test_program(linked_gles linked_gles.c EGL GLESv2)
add_test_program(own_zlib own_zlib.c GL EGL)
set_target_properties(program_own_zlib PROPERTIES ENABLE_EXPORTS ON C_VISIBILITY_PRESET default)

# It links no GL, and finds its plug-ins through its own RUNPATH.
add_test_program(unlinked unlinked.c ${CMAKE_DL_LIBS})
set_target_properties(program_unlinked PROPERTIES BUILD_RPATH $ORIGIN/lookup)

function(add_test_library name source)
    add_library(test_library_${name} SHARED ${source})
    set_target_properties(test_library_${name} PROPERTIES OUTPUT_NAME ${name}
                          C_VISIBILITY_PRESET default
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(test_library_${name} PRIVATE -g -O0 -Wno-missing-prototypes)
    target_link_libraries(test_library_${name} PRIVATE -Wl,--as-needed scaffold ${ARGN})
    add_dependencies(test_programs test_library_${name})
endfunction()

add_test_library(plugin plugin.c GL EGL ${CMAKE_DL_LIBS})
add_test_library(plugin_now plugin.c GL EGL ${CMAKE_DL_LIBS} -Wl,-z,now,-z,relro)
add_test_library(early_and_late early_and_late.c GL EGL)
add_test_library(overlay overlay.c ${CMAKE_DL_LIBS})
add_test_library(other_gl other_gl.c)
add_test_library(dlsym_overlay dlsym_overlay.c ${CMAKE_DL_LIBS})
add_test_library(dlsym_overlay_linked dlsym_overlay.c EGL ${CMAKE_DL_LIBS})
target_compile_definitions(test_library_dlsym_overlay_linked PRIVATE LINKS_THE_SWAP)
add_test_program(fetched_swap fetched_swap.c GL EGL ${CMAKE_DL_LIBS})
add_test_library(variables variables.c ${CMAKE_DL_LIBS} -Wl,-z,now,-z,relro)
add_test_library(early_variable early_variable.c)
add_test_program(linked_variables linked_variables.c test_library_variables)
