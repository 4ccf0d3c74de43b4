# The target `lint`, for the preset of that name: compile all code with warnings as errors, then
# run clang-tidy on it. Nearly all of clang-tidy's time goes on Qt's headers, so it reads each
# target as one unity batch, and only when that batch has been compiled anew.

# Debian 12's default, version 14, cannot parse the standard library's ranges.
find_program(GRIDCHASE_CLANG_TIDY clang-tidy-19 REQUIRED)

# The fuzz targets need Clang to link, but not to compile. Each defines the same entry point, which
# gets a name of its own here.
file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
add_library(fuzz_batch OBJECT ${fuzz_sources})
target_link_libraries(fuzz_batch PRIVATE gridchase_core)
set_target_properties(fuzz_batch PROPERTIES UNITY_BUILD_UNIQUE_ID LLVMFuzzerTestOneInput)
gridchase_target(fuzz_batch)

get_property(targets GLOBAL PROPERTY GRIDCHASE_TARGETS)
set(stamps)
foreach(target IN LISTS targets)
    get_target_property(folder ${target} BINARY_DIR)
    # Clang reports a deprecation inside std::stable_sort; the compiler has checked ours.
    add_custom_command(OUTPUT ${target}.tidy
        COMMAND ${GRIDCHASE_CLANG_TIDY} --quiet -p ${PROJECT_BINARY_DIR}
                --extra-arg=-Wno-deprecated-declarations
                ${folder}/CMakeFiles/${target}.dir/Unity/unity_0_cxx.cxx
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.tidy
        DEPENDS $<TARGET_OBJECTS:${target}> ${PROJECT_SOURCE_DIR}/.clang-tidy
        COMMENT "clang-tidy ${target}"
        VERBATIM)
    list(APPEND stamps ${target}.tidy)
endforeach()

# The sources that only Windows compiles are one more batch, which MinGW and clang-tidy read with
# this system's headers of Qt.
file(GLOB_RECURSE windows_sources CONFIGURE_DEPENDS app/*_windows.cpp ui/*_windows.cpp)
set(windows_batch ${PROJECT_BINARY_DIR}/windows/unity_0_cxx.cxx)
list(JOIN windows_sources "\"\n#include \"" includes)
file(CONFIGURE OUTPUT ${windows_batch} CONTENT "#include \"${includes}\"\n")
list(TRANSFORM Qt6Core_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE qt_headers)
set(windows_flags -std=c++20 ${GRIDCHASE_WARNINGS} -Werror -I${PROJECT_SOURCE_DIR} ${qt_headers})
find_program(GRIDCHASE_MINGW x86_64-w64-mingw32-g++-posix REQUIRED)
execute_process(COMMAND ${GRIDCHASE_MINGW} -print-file-name=include/c++
                OUTPUT_VARIABLE mingw_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
add_custom_command(OUTPUT windows.tidy
    COMMAND ${GRIDCHASE_MINGW} ${windows_flags} -fsyntax-only -MD -MF windows.d -MT windows.tidy
            ${windows_batch}
    COMMAND ${GRIDCHASE_CLANG_TIDY} --quiet ${windows_batch} -- ${windows_flags}
            --target=x86_64-w64-mingw32 -nostdinc++ -isystem${mingw_headers}
            -isystem${mingw_headers}/x86_64-w64-mingw32
    COMMAND ${CMAKE_COMMAND} -E touch windows.tidy
    DEPENDS ${windows_batch} ${PROJECT_SOURCE_DIR}/.clang-tidy
    DEPFILE windows.d
    COMMENT "clang-tidy for Windows"
    VERBATIM)

add_custom_target(lint DEPENDS windows.tidy ${stamps})
