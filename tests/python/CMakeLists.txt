# The tests that need Gymnasium or numpy run with the Python that `./run test` has made, if any.
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    message(STATUS "Python 3.10 was not found: the kit will not be tested")
    return()
endif()

file(GLOB suites CONFIGURE_DEPENDS *_test.py)
foreach(file IN LISTS suites)
    get_filename_component(suite ${file} NAME_WE)
    set(python ${Python3_EXECUTABLE})
    if(suite STREQUAL gym_test AND EXISTS ${PROJECT_SOURCE_DIR}/build-gymnasium/bin/python)
        set(python ${PROJECT_SOURCE_DIR}/build-gymnasium/bin/python)
    endif()
    add_test(NAME python/${suite} COMMAND ${python} -B ${file})
    set_tests_properties(python/${suite} PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "skipped="
        ENVIRONMENT "GRIDCHASE=$<TARGET_FILE:gridchase>;PYTHONPATH=${PROJECT_SOURCE_DIR}/resources/python")
endforeach()
