cmake_minimum_required(VERSION 3.22)
project(gridchase VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Cat-and-rat arcade and puzzle game on a grid")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(GRIDCHASE_PRECOMPILE "Precompile the Qt headers" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
include(GNUInstallDirs)

# What every target of ours gets: warnings, and precompiled headers if it names any.
function(gridchase_target target)
    cmake_parse_arguments(arg "" "" PRECOMPILE ${ARGN})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4)
    else()
        # No fused multiply-add: a seed must give the same game on every processor.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                               -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    if(GRIDCHASE_PRECOMPILE AND arg_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
