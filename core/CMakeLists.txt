add_library(gridchase_core STATIC
    boards/arena.cpp
    boards/maze.cpp
    boards/puzzle.cpp
    bundled_maps.cpp
    formats/files.cpp
    formats/game_code.cpp
    formats/json.cpp
    formats/map_reader.cpp
    formats/map_writer.cpp
    formats/saved_game.cpp
    formats/state_check.cpp
    formats/state_reader.cpp
    formats/state_writer.cpp
    geometry.cpp
    grid.cpp
    map.cpp
    modes/ghost.cpp
    modes/hunt.cpp
    modes/lines.cpp
    modes/mode.cpp
    modes/pursuit.cpp
    modes/rats.cpp
    modes/walls.cpp
    options.cpp
    protocol/interpreter.cpp
    protocol/state_line.cpp
    rules/chasers.cpp
    rules/drawing.cpp
    rules/fences.cpp
    rules/level.cpp
    rules/placement.cpp
    rules/rats.cpp
    rules/real_time.cpp
    rules/turn.cpp
    search/distance_field.cpp
    search/forecast.cpp
    search/solver.cpp
    search/walk.cpp
    session/game.cpp
    session/outlook.cpp
    session/timeline.cpp
    storage/autosave.cpp
    storage/score_file.cpp
    storage/scores.cpp
    storage/stored_file.cpp
    strategies/ambush.cpp
    strategies/axis.cpp
    strategies/path.cpp
    strategies/sight.cpp
    strategies/strategy.cpp
)
target_include_directories(gridchase_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridchase_core PUBLIC Qt6::Core)
gridchase_target(gridchase_core PRECOMPILE <QCoreApplication> <QJsonObject> <algorithm> <functional> <span> <variant>)

file(GLOB maps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/maps/*.grid)
qt_add_resources(gridchase_core maps PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${maps})
