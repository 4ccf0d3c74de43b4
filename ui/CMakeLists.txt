add_subdirectory(sound)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/sound/[^/]*$")
gridchase_keep_own_system(sources)
add_library(gridchase_ui STATIC ${sources})
set_target_properties(gridchase_ui PROPERTIES AUTOMOC ON)
# The macros of windows.h must not reach the other sources of a batch.
set_source_files_properties(play/pad_detection_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gridchase_ui PUBLIC gridchase_core gridchase_speaker Qt6::Widgets)
gridchase_target(gridchase_ui PRECOMPILE <QApplication> <QGraphicsView> <QJsonObject> <QKeyEvent>
                 <QLabel> <QLayout> <QTimer> <deque> <span> <variant>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/themes/*.json ${resources}/pictures/*.grid)
qt_add_resources(gridchase_ui looks PREFIX / BASE ${resources} FILES ${looks})

# Only its headers are built in. The library is loaded when a gamepad is plugged in.
if(SDL2_FOUND)
    set(library $<IF:$<PLATFORM_ID:Linux>,libSDL2-2.0.so.0,SDL2>)
    target_compile_definitions(gridchase_ui PRIVATE GRIDCHASE_HAS_SDL GRIDCHASE_SDL_LIBRARY="${library}")
    target_include_directories(gridchase_ui SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
endif()
