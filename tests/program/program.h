#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace gridchase::testing {

// The built game, with no display, in an empty folder that is also its home.
class Program : public QProcess {
public:
    Program();

    QString pathOf(const QString& name) const { return home_.filePath(name); }

    struct Outcome {
        int status = 0; // -1 if it crashed or hung
        QString output;
        QString errors;

        QList<QJsonObject> answers() const;
    };

    // From start to end.
    Outcome run(const QStringList& arguments, const QByteArray& input = {});

    // Waits for one line, while the program runs on.
    QJsonObject nextAnswer();

    // Makes every write past this size fail as on a full disk. False where that cannot be done.
    bool limitFileSize(int bytes);

private:
    QTemporaryDir home_;
};

} // namespace gridchase::testing
