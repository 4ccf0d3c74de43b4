#pragma once

#include "ui/keys/actions.h"
#include "ui/pages/mode_card.h"

#include <QMap>

class QPushButton;

namespace gridchase {

// The modes, and the way back into a game that was left.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(const Keymap& keymap, const Theme& theme, Actions& actions);

    // Selects Continue if there is a game for it, and otherwise the first mode.
    void offer(const Options* kept);
    // By seat.
    void offerOthers(const QMap<int, Options>& games);
    void select(const Mode& mode);
    const Mode& selectedMode() const { return selected_->mode(); }

signals:
    void modeChosen(const gridchase::Mode* mode);
    void continueChosen();
    void otherGameChosen(int seat);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr int columns = 4;

    QLayout* makeHeader(const Theme& theme);
    void moveSelection(Direction direction);

    const Keymap& keymap_;
    QPushButton* continue_;
    QPushButton* others_;
    QList<ModeCard*> cards_;
    ModeCard* selected_ = nullptr;
};

} // namespace gridchase
