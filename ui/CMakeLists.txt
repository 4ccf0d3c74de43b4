add_subdirectory(sound)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/sound/[^/]*$")
add_library(gridchase_ui STATIC ${sources})
set_target_properties(gridchase_ui PROPERTIES AUTOMOC ON)
target_link_libraries(gridchase_ui PUBLIC gridchase_core gridchase_speaker Qt6::Widgets)
gridchase_target(gridchase_ui PRECOMPILE <QApplication> <QGraphicsView> <QJsonObject> <QKeyEvent>
                 <QLabel> <QLayout> <QTimer> <deque> <span> <variant>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/themes/*.json ${resources}/pictures/*.grid)
qt_add_resources(gridchase_ui looks PREFIX / BASE ${resources} FILES ${looks})

# Only its headers are built in. The library is loaded when a gamepad is plugged in.
find_package(SDL2 CONFIG QUIET)
if(SDL2_FOUND)
    set(library $<IF:$<PLATFORM_ID:Linux>,libSDL2-2.0.so.0,SDL2>)
    target_compile_definitions(gridchase_ui PRIVATE GRIDCHASE_HAS_SDL GRIDCHASE_SDL_LIBRARY="${library}")
    target_include_directories(gridchase_ui SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
else()
    message(STATUS "SDL2 was not found: the game will have no gamepad support")
endif()
