find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(gridchase_test_support STATIC ${support})
target_link_libraries(gridchase_test_support PUBLIC gridchase_core Qt6::Test)
target_compile_definitions(gridchase_test_support
                           PRIVATE GRIDCHASE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
gridchase_target(gridchase_test_support)

# One program from all sources in the current folder, and one CTest test for each *_test.cpp.
function(gridchase_tests target)
    cmake_parse_arguments(arg "" "" "LINK;PRECOMPILE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE gridchase_test_support ${arg_LINK})
    gridchase_target(${target} PRECOMPILE <QTest> ${arg_PRECOMPILE})
    # Tests spend their time compiling, not running.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${target} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1")
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(program)
add_subdirectory(ui)
add_subdirectory(python)
add_subdirectory(benchmarks)

option(GRIDCHASE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
if(GRIDCHASE_FUZZ)
    add_subdirectory(fuzz)
endif()
