# Man pages and shell completion. The programs print them from the tables that they parse with, so
# a cross build, which cannot run them, goes without.

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    return()
endif()
include(GNUInstallDirs)

# Saves what the program prints as share/FOLDER/NAME in the build tree, and installs it likewise.
function(add_printed_file folder name program)
    set(path ${PROJECT_BINARY_DIR}/share/${folder}/${name})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
    add_custom_command(OUTPUT ${path} COMMAND ${program} ${ARGN} > ${path} DEPENDS ${program}
                       VERBATIM)
    install(FILES ${path} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder})
    set(printed_files ${printed_files} ${path} PARENT_SCOPE)
endfunction()

foreach(program tracedump tracereplay)
    add_printed_file(man/man1 ${program}.1 ${program} --help=man)
    add_printed_file(bash-completion/completions ${program} ${program} --help=bash)
    add_printed_file(zsh/vendor-completions _${program} ${program} --help=zsh)
endforeach()
add_printed_file(man/man7 glxtrace.7 tracedump help glxtrace --help=man)

set(command_table ${PROJECT_SOURCE_DIR}/dump/commands/table.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${command_table})
file(READ ${command_table} command_rows)
string(REGEX MATCHALL " X\\([a-z]+" command_rows "${command_rows}")
string(REPLACE " X(" "" commands "${command_rows}")
foreach(command ${commands})
    add_printed_file(man/man1 tracedump-${command}.1 tracedump ${command} --help=man)
endforeach()

add_custom_target(manual ALL DEPENDS ${printed_files})
