file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(collections STATIC ${sources})
target_include_directories(collections PUBLIC include)
