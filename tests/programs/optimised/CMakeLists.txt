# As a game is built, and as it is debugged.
add_test_program(stutter stutter.c GL EGL Threads::Threads)
target_compile_options(program_stutter PRIVATE -O2 -fomit-frame-pointer)
add_test_program(stutter_debug stutter.c GL EGL Threads::Threads)
