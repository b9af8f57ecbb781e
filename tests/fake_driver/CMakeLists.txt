# One library under the names of both libGL and libEGL: put this folder on LD_LIBRARY_PATH.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(fake_driver SHARED ${sources})
set_target_properties(fake_driver PROPERTIES OUTPUT_NAME GL SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Its functions have the parameters of the real ones, and need few of them.
target_compile_options(fake_driver PRIVATE -Wno-unused-parameter)
target_link_libraries(fake_driver PRIVATE X11 -Wl,-Bsymbolic)
add_custom_command(TARGET fake_driver POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink libGL.so.1 libEGL.so.1)
