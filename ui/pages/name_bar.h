#pragma once

#include "ui/settings/actions.h"
#include "ui/storage/score_store.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace gridchase {

// Asks for a name under the board, which stays in view. The score is already stored.
class NameBar : public QWidget {
public:
    NameBar(const Play& play, ScoreStore& scores, Actions& actions);

    void refresh();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Play& play_;
    ScoreStore& scores_;
    QLabel* praise_;
    QLineEdit* name_;
    bool hasAsked_ = false;
};

} // namespace gridchase
