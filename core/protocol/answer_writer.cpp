#include "core/protocol/answer_writer.h"

#include <QJsonDocument>

namespace gridchase {
namespace {

void put(QJsonObject& line, const Field& field) {
    line.insert(QLatin1String(QByteArrayView(field.name)), field.value);
}

// A field that has gone is null.
void putChanges(QJsonObject& line, const Fields& before, const Fields& now) {
    for (const Field& field : now)
        if (std::ranges::find(before, field) == before.end())
            put(line, field);
    for (const Field& field : before)
        if (std::ranges::find(now, field.name, &Field::name) == now.end())
            put(line, {field.name, QJsonValue::Null});
}

// Within a string the quotes would have backslashes, so nothing else can match.
void fillList(QByteArray& line, const char* name, const QList<Cell>& cells) {
    const QByteArray key = '"' + QByteArray(name) + "\":";
    if (!cells.isEmpty())
        line.replace(key + "[]", key + cellsText(cells));
}

} // namespace

void AnswerWriter::startOver() {
    expectChange();
    told_.reset();
}

QByteArray AnswerWriter::line(const Session& session, QJsonObject more, const QList<Cell>& path) {
    bool tellsFish = !isBrief_;
    if (!std::exchange(isUpToDate_, true)) {
        const StateFields now = stateFields(session);
        const std::optional<StateFields> before = std::exchange(told_, now);
        if (isBrief_)
            putChanges(more, before ? before->fields : Fields(), now.fields);
        tellsFish = tellsFish || !before || before->fish != now.fish;
        if (!before || before->walls != now.walls)
            more.insert("walls", wallsField(now.walls));
    }
    if (!isBrief_)
        putChanges(more, {}, told_.value().fields);
    if (tellsFish)
        more.insert("fish", QJsonArray());
    QByteArray text = QJsonDocument(more).toJson(QJsonDocument::Compact) + '\n';
    if (tellsFish)
        fillList(text, "fish", told_.value().fish);
    fillList(text, "path", path);
    return text;
}

} // namespace gridchase
