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
add_custom_target(lint DEPENDS ${stamps})
