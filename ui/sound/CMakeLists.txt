cmake_path(ABSOLUTE_PATH GRIDCHASE_INSTALL_PLAYERDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
           OUTPUT_VARIABLE player_folder)
file(RELATIVE_PATH player_folder_from_game ${CMAKE_INSTALL_FULL_BINDIR} ${player_folder})

add_library(gridchase_speaker STATIC
    effect_mixer.cpp jukebox.cpp music_loop.cpp music_renderer.cpp music_scores.cpp notation.cpp
    player_process.cpp speaker.cpp synthesiser.cpp tunes.cpp)
target_include_directories(gridchase_speaker PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridchase_speaker PUBLIC Qt6::Core)
target_compile_definitions(gridchase_speaker PRIVATE
    GRIDCHASE_HAS_PLAYER=$<IF:$<TARGET_EXISTS:gridchase-sound>,true,false>
    GRIDCHASE_PLAYER_FOLDER="${player_folder_from_game}")
gridchase_target(gridchase_speaker)

if(SDL2_FOUND)
    add_executable(gridchase-sound audio_output.cpp effect_player.cpp music_player.cpp player_main.cpp)
    target_link_libraries(gridchase-sound PRIVATE gridchase_speaker SDL2::SDL2)
    set_target_properties(gridchase-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    gridchase_target(gridchase-sound)
    install(TARGETS gridchase-sound DESTINATION ${GRIDCHASE_INSTALL_PLAYERDIR})
endif()
