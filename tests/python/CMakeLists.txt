# The tests that need Gymnasium or numpy run with the Python that `./run test` has made, if any.
set(gym_python ${PROJECT_SOURCE_DIR}/build-gymnasium/bin/python)
set(windows_python ${PROJECT_SOURCE_DIR}/build-windows/python/python.exe)
set(timeout 300)
if(NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
elseif(EXISTS ${windows_python})
    set(Python3_FOUND TRUE)
    set(Python3_EXECUTABLE ${CMAKE_CROSSCOMPILING_EMULATOR} ${windows_python})
    set(timeout 1200) # Wine is slow to start a process
    set(drive Z:) # on which Wine shows our files
endif()
if(NOT Python3_FOUND)
    message(STATUS "Python 3.10 was not found: the kit will not be tested")
    return()
endif()

file(GLOB suites CONFIGURE_DEPENDS *_test.py)
foreach(file IN LISTS suites)
    get_filename_component(suite ${file} NAME_WE)
    set(python ${Python3_EXECUTABLE})
    if(suite STREQUAL gym_test AND EXISTS ${gym_python} AND NOT WIN32)
        set(python ${gym_python})
    endif()
    add_test(NAME python/${suite} COMMAND ${python} -B ${drive}${file})
    set_tests_properties(python/${suite} PROPERTIES TIMEOUT ${timeout} SKIP_REGULAR_EXPRESSION "skipped="
        ENVIRONMENT "GRIDCHASE=${drive}$<TARGET_FILE:gridchase>;PYTHONPATH=${drive}${PROJECT_SOURCE_DIR}/resources/python")
endforeach()
