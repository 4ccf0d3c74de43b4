cmake_minimum_required(VERSION 3.22)
project(gridchase VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Cat-and-rat arcade and puzzle game on a grid")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(GRIDCHASE_PRECOMPILE "Precompile the Qt headers" ON)
option(GRIDCHASE_LINT "Add the lint target; use it through the lint preset" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

if(WIN32) # one folder, which can be unzipped anywhere
    set(CMAKE_INSTALL_BINDIR .)
    set(GRIDCHASE_INSTALL_PLAYERDIR .)
    set(GRIDCHASE_INSTALL_DATADIR .)
    set(GRIDCHASE_INSTALL_LIBRARYDIR .)
    include(GNUInstallDirs)
else()
    include(GNUInstallDirs)
    set(GRIDCHASE_INSTALL_PLAYERDIR ${CMAKE_INSTALL_LIBEXECDIR}/gridchase)
    set(GRIDCHASE_INSTALL_DATADIR ${CMAKE_INSTALL_DATADIR}/gridchase)
    set(GRIDCHASE_INSTALL_LIBRARYDIR lib/gridchase)
endif()

# A source that is called *_unix.cpp or *_windows.cpp is compiled only for that system.
macro(gridchase_keep_own_system sources)
    if(WIN32)
        list(FILTER ${sources} EXCLUDE REGEX "_unix[.]cpp$")
    else()
        list(FILTER ${sources} EXCLUDE REGEX "_windows[.]cpp$")
    endif()
endmacro()

set(GRIDCHASE_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

# What every target of ours gets: warnings, lint, and precompiled headers if it names any.
function(gridchase_target target)
    cmake_parse_arguments(arg "" "" PRECOMPILE ${ARGN})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # No fused multiply-add: a seed must give the same game on every processor.
        target_compile_options(${target} PRIVATE ${GRIDCHASE_WARNINGS} -ffp-contract=off)
    endif()
    if(GRIDCHASE_PRECOMPILE AND arg_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
    set_property(GLOBAL APPEND PROPERTY GRIDCHASE_TARGETS ${target})
endfunction()

add_subdirectory(core)
add_subdirectory(app/library)
if(SKBUILD) # pip is making the kit's wheel, which has no window
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Widgets)
find_package(SDL2 2.0.18 CONFIG QUIET)
if(NOT SDL2_FOUND)
    message(STATUS "SDL2 was not found: the game will be silent, and have no gamepad support")
endif()
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRIDCHASE_LINT)
    include(.ci/lint.cmake)
endif()

if(TARGET gridchase-sound)
    add_dependencies(gridchase gridchase-sound)
endif()

set(CPACK_PACKAGE_CONTACT "Gridchase maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Play a cat that eats rats, dodges chasers and builds fences, in several modes
on generated boards or on maps of your own. Includes a map editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the game loads at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.10), qt6-translations-l10n, qt6-wayland, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
