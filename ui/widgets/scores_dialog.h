#pragma once

#include "core/storage/scores.h"
#include "ui/widgets/dialog.h"

#include <QDir>

class QComboBox;
class QLabel;

namespace gridchase {

class TrophyBoard;

// One table for each mode and set of options. Accepting it asks to play the selected game again,
// or to watch it.
class ScoresDialog : public Dialog {
public:
    ScoresDialog(ScoreBook book, const QDir& recordings, const Options& current, QWidget* parent);

    QString selectedCode() const;
    // The file of its recording, if the player has asked to watch it.
    const std::optional<QString>& recordingToWatch() const { return recordingToWatch_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Mode& chosenMode() const;
    void listVariants();
    void fillTable();
    const Score* selectedScore() const;
    QString selectedRecording() const;

    ScoreBook book_;
    QList<Score> shown_;
    QDir recordings_;
    std::optional<QString> recordingToWatch_;
    QComboBox* mode_;
    QComboBox* variant_;
    QLabel* highestLevel_;
    TrophyBoard* board_;
    QPushButton* playAgain_;
    QPushButton* watch_;
};

} // namespace gridchase
