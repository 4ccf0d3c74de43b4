# Fails unless every folder includes only itself and the folders before it in this list.
# Run it from the top of the tree: cmake -P .ci/layers.cmake
cmake_minimum_required(VERSION 3.22)

set(core base grid search model strategies rules roundup solver generators night editor modes game formats packs
         storage protocol)
set(ui sound settings art scene widgets play tools messages storage pages menus window)
list(TRANSFORM core PREPEND core/)
list(TRANSFORM ui PREPEND ui/)
set(layers ${core} ${ui} app app/library)

file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     app/*.cpp app/*.h core/*.cpp core/*.h ui/*.cpp ui/*.h)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    list(FIND layers ${folder} own)
    if(own EQUAL -1)
        message(SEND_ERROR "${source}: its folder is not a layer in .ci/layers.cmake")
        continue()
    endif()
    file(STRINGS ${source} includes REGEX "^#include \"")
    foreach(line IN LISTS includes)
        string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${line}")
        cmake_path(GET header PARENT_PATH used)
        list(FIND layers "${used}" other)
        if(other EQUAL -1 OR other GREATER own)
            message(SEND_ERROR "${source}: ${folder} may not include ${header}")
        endif()
    endforeach()
endforeach()
