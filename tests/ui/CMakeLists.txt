gridchase_tests(ui_tests LINK gridchase_ui
                PRECOMPILE <QApplication> <QGraphicsView> <QJsonObject> <QMainWindow> <QTemporaryDir>)
target_compile_definitions(ui_tests PRIVATE GRIDCHASE_SOURCE="${PROJECT_SOURCE_DIR}")
# The game looks for its translations beside the program.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/translations ${CMAKE_CURRENT_BINARY_DIR}/translations
     RESULT ignored SYMBOLIC)
add_dependencies(ui_tests gridchase)

# Seams and the cell under the mouse depend on the screen's scale.
foreach(scale 1.25 1.5 2)
    add_test(NAME ui/scale_test_${scale} COMMAND ui_tests scale_test)
    set_tests_properties(ui/scale_test_${scale} PROPERTIES
                         ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale}")
endforeach()

# The gamepad is tested through SDL's virtual joystick.
find_package(SDL2 2.24 CONFIG QUIET)
if(SDL2_FOUND)
    target_compile_definitions(ui_tests PRIVATE GRIDCHASE_HAS_SDL)
    target_link_libraries(ui_tests PRIVATE SDL2::SDL2)
endif()
