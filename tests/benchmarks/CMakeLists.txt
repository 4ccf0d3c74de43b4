# Nothing here is a test, or part of the usual build: ask for these targets by name.
add_library(gridchase_bench_harness STATIC EXCLUDE_FROM_ALL harness.cpp)
target_link_libraries(gridchase_bench_harness PUBLIC gridchase_core)
gridchase_target(gridchase_bench_harness)

function(gridchase_benchmark target)
    add_executable(${target} EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(${target} PRIVATE gridchase_bench_harness)
    gridchase_target(${target})
endfunction()

gridchase_benchmark(balance balance.cpp bot.cpp)
gridchase_benchmark(bench_core bench_core.cpp)

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(libtcod QUIET IMPORTED_TARGET libtcod)
endif()
if(libtcod_FOUND)
    target_link_libraries(bench_core PRIVATE PkgConfig::libtcod)
    target_compile_definitions(bench_core PRIVATE GRIDCHASE_HAS_LIBTCOD)
endif()
