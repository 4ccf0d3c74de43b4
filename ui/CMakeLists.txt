add_subdirectory(sound)

add_library(gridchase_ui STATIC
    art/blocks.cpp
    art/cat.cpp
    art/chasers.cpp
    art/figure.cpp
    art/props.cpp
    art/rat.cpp
    art/terrain.cpp
    dialogs/dialog.cpp
    dialogs/help_dialog.cpp
    dialogs/keys_page.cpp
    dialogs/preferences_dialog.cpp
    dialogs/scores_dialog.cpp
    dialogs/settings_dialog.cpp
    dialogs/size_field.cpp
    keeping/autosaver.cpp
    keeping/drawing_desk.cpp
    keeping/score_keeper.cpp
    panels/chase_panel.cpp
    panels/control_bar.cpp
    panels/editor_panel.cpp
    panels/name_bar.cpp
    panels/notice_bar.cpp
    panels/status_display.cpp
    panels/widgets.cpp
    play/analysis.cpp
    play/banner.cpp
    play/coach.cpp
    play/draw_tool.cpp
    play/fence_tool.cpp
    play/play.cpp
    play/prompt.cpp
    play/review.cpp
    play/steering.cpp
    play/study.cpp
    play/walk_tool.cpp
    scene/board_scene.cpp
    scene/board_view.cpp
    scene/camera.cpp
    scene/effect_layer.cpp
    scene/layer.cpp
    scene/mark_layer.cpp
    scene/message_layer.cpp
    scene/minimap_layer.cpp
    scene/overlay_layer.cpp
    scene/piece_layer.cpp
    scene/stage.cpp
    scene/terrain_layer.cpp
    settings/action.cpp
    settings/keymap.cpp
    settings/language.cpp
    settings/preference_file.cpp
    settings/preferences.cpp
    settings/style.cpp
    settings/theme.cpp
    window/actions.cpp
    window/dialog_actions.cpp
    window/file_actions.cpp
    window/file_prompts.cpp
    window/game_actions.cpp
    window/game_page.cpp
    window/launcher.cpp
    window/main_window.cpp
    window/menus.cpp
    window/mode_card.cpp
    window/sound_track.cpp
    window/start_page.cpp
    window/window_actions.cpp
)
set_target_properties(gridchase_ui PROPERTIES AUTOMOC ON)
target_link_libraries(gridchase_ui PUBLIC gridchase_core gridchase_speaker Qt6::Widgets)
gridchase_target(gridchase_ui PRECOMPILE <QApplication> <QGraphicsView> <QJsonObject> <QKeyEvent>
                 <QLabel> <QLayout> <QTimer> <deque> <span> <variant>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/themes/*.json ${resources}/pictures/*.grid)
qt_add_resources(gridchase_ui looks PREFIX / BASE ${resources} FILES ${looks})
