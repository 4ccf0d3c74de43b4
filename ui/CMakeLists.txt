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
