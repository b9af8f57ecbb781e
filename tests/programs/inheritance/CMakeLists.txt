file(GLOB sources CONFIGURE_DEPENDS *.c)
add_test_program(inheriting "${sources}" GL EGL X11 Threads::Threads)
