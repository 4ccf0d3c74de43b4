file(GLOB sources CONFIGURE_DEPENDS system_*.cpp)
gridchase_keep_own_system(sources)
add_library(gridchase_main OBJECT main.cpp program_pipe.cpp shutdown.cpp ${sources})
target_link_libraries(gridchase_main PUBLIC gridchase_options gridchase_ui)
gridchase_target(gridchase_main)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(gridchase WIN32)
target_link_libraries(gridchase PRIVATE gridchase_main)
add_dependencies(gridchase gridchase_library) # for the kit's commands, which lie beside it
install(TARGETS gridchase)

if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/resources/windows/gridchase.rc.in gridchase.rc @ONLY)
    target_sources(gridchase PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gridchase.rc)
    target_link_options(gridchase PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)

    # A terminal does not wait for a windowed program. So the game is linked once more as a console
    # program, gridchase.com, which is the one that a terminal picks for the name "gridchase".
    add_executable(gridchase_console)
    target_link_libraries(gridchase_console PRIVATE gridchase_main)
    set_target_properties(gridchase_console PROPERTIES
        RUNTIME_OUTPUT_NAME gridchase SUFFIX .com PDB_NAME gridchase_console)
    add_dependencies(gridchase gridchase_console)
    install(TARGETS gridchase_console)
endif()
