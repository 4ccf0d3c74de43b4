#include "core/formats/game_code.h"
#include "core/protocol/interpreter.h"
#include "tests/core/scenes.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace gridchase::testing {

// Scores and friends keep game codes to play again, so a released game must never change.
class ReleasedGamesTest : public QObject {
    Q_OBJECT

    // Later fields and better messages are no change to a game.
    static QJsonValue releasedPart(const QJsonValue& value) {
        static const QStringList released =
            QString("mode seed level score lives width height status time moves assisted walls cat "
                    "chasers rats fish exit par time_limit planks points code x y facing speed "
                    "strategy id wary")
                .split(u' ');
        if (value.isArray()) {
            QJsonArray items;
            for (const auto& item : value.toArray())
                items.append(releasedPart(item));
            return items;
        }
        if (!value.isObject())
            return value;
        QJsonObject fields;
        for (const QString& key : value.toObject().keys())
            if (key == u"error" || released.contains(key))
                fields.insert(key, key == u"error" ? QJsonValue(true) : releasedPart(value[key]));
        return fields;
    }

private slots:
    static void playsAsReleased_data() {
        QTest::addColumn<QStringList>("columns");
        const QString text = bytesIn(samplePath("released-games.txt"));
        for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
            if (!line.startsWith(u';'))
                QTest::newRow(qPrintable(line.section(u' ', 0, 0))) << line.split(" | ");
    }

    static void playsAsReleased() {
        QFETCH(const QStringList, columns);
        Conversation interpreter(startSession(parseGameCode(columns.at(0))));
        QCryptographicHash digest(QCryptographicHash::Md5);
        QJsonObject last;
        const auto note = [&](const QByteArray& answer) {
            last = releasedPart(QJsonDocument::fromJson(answer).object()).toObject();
            digest.addData(QJsonDocument(last).toJson(QJsonDocument::Compact));
        };
        note(interpreter.greeting());
        for (const QString& command : columns.at(3).split(u','))
            note(interpreter.answer(command));

        QStringList end;
        for (const char* field : {"status", "level", "score", "time", "moves"})
            end.append(last[field].toVariant().toString());
        QCOMPARE(end.join(u' '), columns.at(2));
        QCOMPARE(digest.result().toHex().left(12), columns.at(1));
    }
};

const Suite<ReleasedGamesTest> releasedGamesSuite;

} // namespace gridchase::testing

#include "released_games_test.moc"
