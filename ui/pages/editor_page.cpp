#include "ui/pages/editor_page.h"

#include "ui/dialogs/map_properties_dialog.h"
#include "ui/dialogs/size_field.h"
#include "ui/messages/prompt.h"
#include "ui/panels/control_bar.h"
#include "ui/panels/editor_panel.h"

#include <QFileInfo>

namespace gridchase {

EditorPage::EditorPage(const PageParts& parts, DrawingDesk& desk)
    : BoardPage(parts, stageOf(desk.drawing())), desk_(desk), stage_(stageOf(desk.drawing())),
      panel_(new EditorPanel(tool_, checker_, parts.theme, parts.actions)) {
    setSidePanel(panel_);
    controls().addButton(Action::Undo);
    controls().addButton(Action::Redo);
    controls().addTimeline();
    controls().addButton(Action::ChasePanel);
    defineEditing();
    defineHistory();
    checker_.check(desk.drawing().map);

    connect(&desk, &DrawingDesk::replaced, this, &EditorPage::forgetBoard);
    connect(&desk, &DrawingDesk::changed, this, &EditorPage::follow);
    connect(&desk, &DrawingDesk::refused, this, &EditorPage::complain);
    connect(&checker_, &MapChecker::changed, this, &EditorPage::refresh);
    connect(panel_, &EditorPanel::toolChanged, this, &EditorPage::refresh);
    connect(panel_, &EditorPanel::playRequested, this, &EditorPage::playRequested);
    connect(panel_, &EditorPanel::edited, &desk, &DrawingDesk::submit);
    connect(&controls(), &ControlBar::scrubbed, this,
            [this](int moment) { desk_.submit(input::Rewind{moment}); });
}

void EditorPage::follow() {
    // A point or a stroke that is being carried may no longer be on the board.
    if (desk_.drawing().map.grid.size() != stage_.state.grid.size())
        tool_.cancel();
    stage_ = stageOf(desk_.drawing());
    checker_.check(desk_.drawing().map);
    refresh();
}

void EditorPage::defineEditing() {
    define(Action::Use, [this] { tool_.useAtBrush(); });
    define(Action::Confirm, [this] { tool_.drawLine(); });
    for (const Endpoint endpoint : {Endpoint::First, Endpoint::Second})
        define(endpoint == Endpoint::First ? Action::Point1 : Action::Point2, [this, endpoint] {
            tool_.setKind(0);
            desk_.submit(edit::SetPoint{endpoint});
        });
    define(Action::NextTool, [this] { tool_.setKind(tool_.kind() + 1); });
    define(Action::Clear, [this] { desk_.submit(edit::Clear{}); });
    define(Action::Resize, [this] { askForSize(); });
    define(Action::MapProperties, [this] { askForProperties(); });
}

void EditorPage::defineHistory() {
    DrawingDesk& desk = desk_;
    define(Action::NewBoard, [&] { desk.submit(input::NewBoard{}); });
    for (const Action action : {Action::Undo, Action::Back})
        define(
            action, [&] { desk.submit(input::Undo{}); }, [&] { return desk.editor().canUndo(); });
    for (const Action action : {Action::Redo, Action::Forward})
        define(
            action, [&] { desk.submit(input::Redo{}); }, [&] { return desk.editor().canRedo(); });
}

void EditorPage::askForSize() {
    auto* dialog =
        new Dialog(titleOf(Action::Resize), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    auto* size = new SizeField(desk_.drawing().map.grid.size());
    dialog->content().addWidget(size);
    connect(dialog, &QDialog::accepted, this,
            [this, size] { desk_.submit(edit::Resize{size->value()}); });
    dialog->open();
}

void EditorPage::askForProperties() {
    auto* dialog = new MapPropertiesDialog(desk_.drawing().map.header, parts().theme, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->header() != desk_.drawing().map.header)
            desk_.submit(edit::SetHeader{dialog->header()});
    });
    dialog->open();
}

QString EditorPage::name() const {
    const QString file =
        desk_.path().isEmpty() ? desk_.drawing().map.name : QFileInfo(desk_.path()).fileName();
    return desk_.isUnsaved() ? Text::tr("%1 (unsaved)").arg(file).trimmed() : file;
}

void EditorPage::steer(Direction direction, bool /*isAutoRepeat*/) {
    setFocus();
    desk_.submit(command::Tap{direction});
}

Stage EditorPage::bareStage() const {
    Stage stage = stage_;
    if (const std::optional<MapCheck>& check = checker_.result())
        stage.marks.outOfReach = check->outOfReach;
    return stage;
}

Message EditorPage::prompt() const {
    return editorPrompt(tool_.drawsLines(), keys());
}

void EditorPage::refreshParts(const Stage& stage) {
    const Sketch& sketch = stage.marks.sketch.value();
    showStatus(readingsOf(stage.state.grid.size(), sketch));
    panel_->refresh(sketch);
    controls().refresh({0, desk_.editor().lastMoment(), desk_.editor().moment()});
}

} // namespace gridchase
