find_package(PkgConfig REQUIRED)
pkg_check_modules(REPLAY_LIBRARIES REQUIRED IMPORTED_TARGET egl glx json-c x11)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(tracereplay ${sources})
generate_sources(tracereplay replay=commands.c replay_experiments=experiment_traits.c replay_ledger=ledger_calls.c)
target_include_directories(tracereplay PRIVATE .)
target_link_libraries(tracereplay PRIVATE cli collections effects gl picture schema trace PkgConfig::REPLAY_LIBRARIES m resolv)
