# The command line and headless play, which the game and the library share.
add_library(gridchase_options STATIC ../command_line.cpp ../headless.cpp)
target_link_libraries(gridchase_options PUBLIC gridchase_core)
target_compile_definitions(gridchase_options PUBLIC GRIDCHASE_VERSION="${PROJECT_VERSION}")
gridchase_target(gridchase_options)

# What the Python kit loads with ctypes. It needs no Python to build, and so suits every version.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gridchase_library MODULE ${sources})
find_package(Threads REQUIRED)
target_link_libraries(gridchase_library PRIVATE gridchase_options Threads::Threads)
gridchase_target(gridchase_library)
set_target_properties(gridchase_library PROPERTIES
    OUTPUT_NAME gridchase PREFIX lib LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(gridchase_core gridchase_options gridchase_library PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

if(SKBUILD)
    set_target_properties(gridchase_library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS gridchase_library DESTINATION gridchase)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/python/examples DESTINATION gridchase
            PATTERN __pycache__ EXCLUDE)
    if(GRIDCHASE_LICENCES) # of what else goes into the wheel
        install(DIRECTORY ${GRIDCHASE_LICENCES}/ DESTINATION gridchase/licences)
    endif()
else()
    install(TARGETS gridchase_library DESTINATION ${GRIDCHASE_INSTALL_LIBRARYDIR})
endif()
