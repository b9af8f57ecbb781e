# Joins the report's HTML, styles and scripts into one file, which output/report/page.c embeds.

function(join_files variable)
    foreach(path ${ARGN})
        file(READ ${path} text)
        string(APPEND joined "${text}\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(${variable} "${joined}" PARENT_SCOPE)
endfunction()

set(page ${CMAKE_CURRENT_LIST_DIR}/page)
file(GLOB scripts CONFIGURE_DEPENDS ${page}/*.js)
join_files(STYLES ${page}/page.css)
join_files(SCRIPTS ${scripts})
set(DATA "@DATA@")
set(joined_page ${CMAKE_CURRENT_BINARY_DIR}/report_page.html)
configure_file(${page}/page.html ${joined_page} @ONLY)
# A compiler cache does not see what .incbin reads, so the page's hash is part of the command.
file(SHA1 ${joined_page} page_hash)
set_source_files_properties(output/report/page.c PROPERTIES COMPILE_DEFINITIONS
                            "REPORT_PAGE=\"${joined_page}\";REPORT_PAGE_HASH=${page_hash}")
