#include "ui/pages/editor_page.h"

#include "ui/messages/prompt.h"
#include "ui/pages/control_bar.h"
#include "ui/pages/editor_panel.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/map_properties_dialog.h"

#include <QFileInfo>

namespace gridchase {

EditorPage::EditorPage(const PageParts& parts, DrawingDocument& document)
    : BoardPage(parts, stageOf(document.drawing())), document_(document),
      stage_(stageOf(document.drawing())),
      panel_(new EditorPanel(tool_, waveTool_, checker_, parts.theme, parts.actions)) {
    setSidePanel(panel_);
    controls().addButton(Action::Undo);
    controls().addButton(Action::Redo);
    controls().addTimeline();
    controls().addButton(Action::ChasePanel);
    defineEditing();
    defineHistory();
    checker_.check(document.drawing().map);

    connect(&document, &DrawingDocument::replaced, this, &EditorPage::forgetBoard);
    connect(&document, &DrawingDocument::changed, this, &EditorPage::follow);
    connect(&document, &DrawingDocument::refused, this, &EditorPage::complain);
    connect(&checker_, &MapChecker::changed, this, &EditorPage::refresh);
    connect(panel_, &EditorPanel::toolChanged, this, &EditorPage::refresh);
    connect(panel_, &EditorPanel::playRequested, this, &EditorPage::playRequested);
    connect(panel_, &EditorPanel::edited, &document, &DrawingDocument::submit);
    connect(&controls(), &ControlBar::scrubbed, this,
            [this](int moment) { document_.submit(input::Rewind{moment}); });
}

void EditorPage::follow() {
    // A point or a stroke that is being carried may no longer be on the board.
    if (document_.drawing().map.grid.size() != stage_.state.grid.size())
        tool_.cancel();
    stage_ = stageOf(document_.drawing());
    checker_.check(document_.drawing().map);
    refresh();
}

void EditorPage::defineEditing() {
    const auto isDrawing = [this] { return !panel_->showsWaves(); };
    define(
        Action::Use, [this] { tool_.useAtBrush(); }, isDrawing);
    define(
        Action::Confirm, [this] { tool_.drawLine(); }, isDrawing);
    define(
        Action::Waves, [=, this] { panel_->showWaves(isDrawing()); }, {},
        [=] { return !isDrawing(); });
    for (const Endpoint endpoint : {Endpoint::First, Endpoint::Second})
        define(endpoint == Endpoint::First ? Action::Point1 : Action::Point2, [this, endpoint] {
            tool_.setKind(0);
            panel_->showWaves(false);
            document_.submit(edit::SetPoint{endpoint});
        });
    define(Action::NextTool, [this] {
        tool_.setKind(tool_.kind() + 1);
        panel_->showWaves(false);
    });
    define(Action::Clear, [this] { document_.submit(edit::Clear{}); });
    define(Action::Resize, [this] { askForSize(); });
    define(Action::MapProperties, [this] { askForProperties(); });
}

void EditorPage::defineHistory() {
    DrawingDocument& document = document_;
    define(Action::NewBoard, [this] {
        document_.submit(input::NewBoard{});
        say(Text::tr("This is a blank board. %1 brings the drawing back.")
                .arg(keys().label(Action::Undo)));
    });
    for (const Action action : {Action::Undo, Action::Back})
        define(
            action, [&] { document.submit(input::Undo{}); },
            [&] { return document.editor().canUndo(); });
    for (const Action action : {Action::Redo, Action::Forward})
        define(
            action, [&] { document.submit(input::Redo{}); },
            [&] { return document.editor().canRedo(); });
}

void EditorPage::askForSize() {
    auto* dialog =
        new Dialog(titleOf(Action::Resize), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    auto* size = new SizeField(document_.drawing().map.grid.size());
    dialog->content().addWidget(size);
    connect(dialog, &QDialog::accepted, this,
            [this, size] { document_.submit(edit::Resize{size->value()}); });
    dialog->open();
}

void EditorPage::askForProperties() {
    auto* dialog = new MapPropertiesDialog(document_.drawing().map.header, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->header() != document_.drawing().map.header)
            document_.submit(edit::SetHeader{dialog->header()});
    });
    dialog->open();
}

QString EditorPage::name() const {
    const QString file = document_.path().isEmpty() ? document_.drawing().map.name
                                                    : QFileInfo(document_.path()).fileName();
    return document_.isUnsaved() ? Text::tr("%1 (unsaved)").arg(file).trimmed() : file;
}

void EditorPage::steer(Direction direction, bool /*isAutoRepeat*/) {
    setFocus();
    document_.submit(command::Tap{direction});
}

Tool* EditorPage::tool() {
    return panel_->showsWaves() ? static_cast<Tool*>(&waveTool_) : &tool_;
}

bool EditorPage::cancelOwn() {
    if (!panel_->showsWaves())
        return false;
    panel_->showWaves(false);
    setFocus();
    refresh();
    return true;
}

Stage EditorPage::bareStage() const {
    Stage stage = stage_;
    stage.caption = editorPrompt(tool_.drawsLines(), keys());
    if (panel_->showsWaves())
        stage.caption = {waveTool_.holeCount() == 0
                             ? Text::tr("Rats need a hole to come from: paint one first.")
                             : Text::tr("Select a group of rats to see its wave's route, and click "
                                        "a hole to send it from there.")};
    if (const std::optional<MapCheck>& check = checker_.result())
        stage.highlights.outOfReach = check->outOfReach;
    return stage;
}

void EditorPage::refreshParts(const Stage& stage) {
    const Sketch& sketch = stage.highlights.sketch.value();
    showStatus({{activity(), describe(stage.state.grid.size())},
                {Text::tr("Brush"), describe(sketch.brush)},
                {Text::tr("Point 1"), describe(sketch.points[0])},
                {Text::tr("Point 2"), describe(sketch.points[1])}});
    panel_->refresh(sketch);
    controls().refresh({0, document_.editor().lastMoment(), document_.editor().moment()});
}

} // namespace gridchase
