#include "core/protocol/answer_writer.h"

#include <QJsonDocument>

namespace gridchase {
namespace {

// A field that has gone is null.
QJsonObject changesFrom(const QJsonObject& before, const QJsonObject& now) {
    QJsonObject changes;
    qsizetype shared = 0;
    for (auto field = now.begin(); field != now.end(); ++field) {
        const QJsonValue old = before.value(field.key());
        shared += old.isUndefined() ? 0 : 1;
        if (old != field.value())
            changes.insert(field.key(), field.value());
    }
    if (shared < before.size())
        for (const QString& key : before.keys())
            if (!now.contains(key))
                changes.insert(key, QJsonValue::Null);
    return changes;
}

} // namespace

void AnswerWriter::startOver() {
    told_ = {};
    toldWalls_ = {};
}

QByteArray AnswerWriter::line(const Session& session, const QJsonObject& more) {
    const QJsonObject now = stateFields(session, fish_);
    QJsonObject fields = isBrief_ ? changesFrom(told_, now) : now;
    told_ = now;
    for (auto field = more.begin(); field != more.end(); ++field)
        fields.insert(field.key(), field.value());
    if (const Grid& grid = gridOf(session); grid != std::exchange(toldWalls_, grid))
        fields.insert("walls", wallsField(grid));
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace gridchase
