#include "core/base/functional.h"
#include "core/game/input_text.h"
#include "core/game/map_header.h"
#include "core/night/charm.h"
#include "core/strategies/strategy.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridchase {
namespace {

QString cellWords(Cell cell) {
    return QStringLiteral(" %1 %2").arg(cell.x).arg(cell.y);
}

QString markText(const command::Mark& mark) {
    QString text = "mark " + (mark.colour ? describe(*mark.colour) : QStringLiteral("off"));
    for (const Cell cell : mark.cells)
        text += cellWords(cell);
    return text;
}

QString valuesText(const command::SetValues& set) {
    QString text = set.values.isEmpty() ? "value off" : "value";
    for (const CellValue& value : set.values)
        text += cellWords(value.cell) + u' ' + describe(value);
    return text;
}

QString commandText(const Command& command) {
    return std::visit<QString>(
        Cases{
            [](command::Tap tap) { return nameOf(tap.direction); },
            [](command::Hold hold) { return QStringLiteral("hold ") + nameOf(hold.direction); },
            [](command::Release) { return "release"; },
            [](command::SkipTurn) { return "wait"; },
            [](command::NextLife) { return "life"; },
            [](command::Line line) { return "line" + cellWords(line.from) + cellWords(line.to); },
            [](command::DropFence) { return "drop"; },
            [](command::CallWave) { return "call"; },
            [](command::Pick pick) { return QStringLiteral("pick ") + pick.charm->name; },
            [](command::ChaserStep step) {
                return "chaser " + QString::number(step.index) + cellWords(step.offset);
            },
            [](const command::Mark& mark) { return markText(mark); },
            [](const command::SetValues& set) { return valuesText(set); },
            [](const command::Say& say) { return ("say " + say.text).trimmed(); },
        },
        command);
}

QString strokeText(const edit::Stroke& stroke) {
    QString text = QStringLiteral("paint ") + letterOf(stroke.paint);
    if (stroke.strategy != nullptr)
        text += QStringLiteral(" ") + stroke.strategy->name;
    for (const Cell cell : stroke.through)
        text += cellWords(cell);
    return text;
}

QString editText(const Edit& edit) {
    return std::visit<QString>(
        Cases{
            [](edit::MoveBrush move) { return "brush" + cellWords(move.cell); },
            [](edit::SetPoint point) {
                return (point.endpoint == Endpoint::First ? "point1" : "point2") +
                       (point.cell ? cellWords(*point.cell) : QString());
            },
            [](edit::IncludeFirstPoint first) { return first.included ? "first on" : "first off"; },
            [](edit::DrawLine) { return "draw"; },
            [](const edit::Stroke& stroke) { return strokeText(stroke); },
            [](edit::Resize resize) {
                return "resize" + cellWords({resize.size.width, resize.size.height});
            },
            [](edit::Clear) { return "clear"; },
            [](const edit::SetHeader& set) {
                const QJsonDocument lines(QJsonArray::fromStringList(headerLines(set.header)));
                return "header " + QString::fromUtf8(lines.toJson(QJsonDocument::Compact));
            },
        },
        edit);
}

QString optionsText(const input::SetOptions& set) {
    const QString usual = "usual";
    QString text = "set";
    if (set.seed)
        text += " seed " + QString::number(*set.seed);
    if (set.level)
        text += " level " + QString::number(*set.level);
    if (set.rats)
        text += " rats " + QString::number(*set.rats);
    if (set.size)
        text += " size " + (*set.size ? describe(**set.size) : usual);
    if (set.chasers)
        text += " chasers " + (set.chasers->isEmpty() ? usual : describe(*set.chasers));
    if (set.planks)
        text += " planks " + QString::number(*set.planks);
    if (set.goal)
        text += QStringLiteral(" goal ") + nameOf(*set.goal);
    return text;
}

} // namespace

QString describe(const Input& input) {
    return std::visit<QString>(
        Cases{
            [](const Command& command) { return commandText(command); },
            [](const Edit& edit) { return editText(edit); },
            [](input::Advance time) { return "wait " + QString::number(time.milliseconds); },
            [](input::Continue next) {
                return next.choice > 0 ? "continue " + QString::number(next.choice + 1)
                                       : QStringLiteral("continue");
            },
            [](input::NewBoard board) {
                return board.seed ? "new " + QString::number(*board.seed) : QStringLiteral("new");
            },
            [](input::Retry) { return "retry"; },
            [](input::Undo) { return "undo"; },
            [](input::Redo) { return "redo"; },
            [](input::Rewind rewind) { return "rewind " + QString::number(rewind.moment); },
            [](input::Assist) { return "assist"; },
            [](const input::SetOptions& set) { return optionsText(set); },
        },
        input);
}

} // namespace gridchase
