find_package(Qt6Multimedia QUIET)

set(player_folder ${CMAKE_INSTALL_LIBEXECDIR}/gridchase)
file(RELATIVE_PATH player_folder_from_game
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gridchase)

add_library(gridchase_speaker STATIC
    jukebox.cpp music_loop.cpp music_renderer.cpp music_scores.cpp notation.cpp
            player_process.cpp speaker.cpp synthesiser.cpp tunes.cpp)
target_include_directories(gridchase_speaker PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridchase_speaker PUBLIC Qt6::Core)
target_compile_definitions(gridchase_speaker PRIVATE
    GRIDCHASE_HAS_PLAYER=$<IF:$<TARGET_EXISTS:gridchase-sound>,true,false>
    GRIDCHASE_PLAYER_FOLDER="${player_folder_from_game}")
gridchase_target(gridchase_speaker)

if(Qt6Multimedia_FOUND)
    add_executable(gridchase-sound effect_player.cpp music_player.cpp player_main.cpp)
    target_link_libraries(gridchase-sound PRIVATE gridchase_speaker Qt6::Multimedia)
    set_target_properties(gridchase-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    gridchase_target(gridchase-sound)
    install(TARGETS gridchase-sound DESTINATION ${player_folder})
else()
    message(STATUS "Qt6 Multimedia was not found: the game will be silent")
endif()
