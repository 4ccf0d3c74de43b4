add_executable(gridchase main.cpp program_pipe.cpp shutdown.cpp)
target_link_libraries(gridchase PRIVATE gridchase_options gridchase_ui)
set_target_properties(gridchase PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gridchase_target(gridchase)
add_dependencies(gridchase gridchase_library) # for the kit's commands, which lie beside it
