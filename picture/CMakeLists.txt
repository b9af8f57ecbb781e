find_package(PNG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(picture STATIC ${sources})
target_include_directories(picture PUBLIC include)
target_link_libraries(picture PUBLIC trace PRIVATE PNG::PNG m)
