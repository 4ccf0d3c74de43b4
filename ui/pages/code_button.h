#pragma once

#include "core/model/options.h"
#include "ui/scene/background_job.h"

#include <QToolButton>

namespace gridchase {

// Shows the game code, cut short to the room that is left for it, and copies it.
class CodeButton : public QToolButton {
public:
    CodeButton(QAction* copy, std::function<int()> room);

    // A code holds a digest of the whole map, which each edit changes and which can take long.
    void present(const Options& options, bool takesLong);

private:
    void showCode();

    std::function<int()> room_;
    std::optional<Options> options_;
    QString code_;
    BackgroundJob job_;
};

} // namespace gridchase
