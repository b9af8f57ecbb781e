# What `cmake --install` puts where, and the Debian package that `cpack` makes of the same files.

include(GNUInstallDirs)

# It is preloaded and never linked to, so it stays out of the linker's folders.
install(TARGETS glxtrace LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/glxtrace)
install(FILES ${PROJECT_BINARY_DIR}/lib32/glxtrace.so
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/glxtrace/lib32 OPTIONAL)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
if(NOT GLXTRACE_TOOLS)
    return()
endif()

install(TARGETS tracedump tracereplay)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The glxtrace authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "OpenGL tracer, profiler and replayer")
set(CPACK_PACKAGE_DESCRIPTION
    "Records every OpenGL, GLES, GLX and EGL call of a program with its CPU and\n\
GPU time, reports what is slow, and replays the same work on another driver.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
