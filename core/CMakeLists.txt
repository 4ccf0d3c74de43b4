file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gridchase_core STATIC ${sources})
target_include_directories(gridchase_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridchase_core PUBLIC Qt6::Core)
gridchase_target(gridchase_core PRECOMPILE <QCoreApplication> <QJsonObject> <algorithm> <functional> <span> <variant>)

file(GLOB maps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/maps/*.grid
     ${PROJECT_SOURCE_DIR}/resources/levels/*/*.grid)
qt_add_resources(gridchase_core maps PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${maps})
