#include "ui/pages/code_button.h"

#include "core/formats/game_code.h"
#include "ui/widgets/widgets.h"

#include <QAction>

namespace gridchase {

CodeButton::CodeButton(QAction* copy, std::function<int()> room) : room_(std::move(room)) {
    bindToAction(*this, copy);
    setObjectName("code");
    setAutoRaise(true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setMinimumWidth(1); // or a long code would keep the window wide
}

void CodeButton::present(const Options& options, bool takesLong) {
    if (std::exchange(options_, options) != options) {
        job_.cancel();
        if (!takesLong)
            code_ = gameCode(options);
        else
            job_.start([this, options](const Cancelled&) {
                return [this, code = gameCode(options)] {
                    code_ = code;
                    if (isVisible()) // the pages share one action
                        showCode();
                };
            });
    }
    showCode();
}

void CodeButton::showCode() {
    constexpr int narrowest = 170;
    constexpr int padding = 24;
    const bool isLong = fontMetrics().horizontalAdvance(code_) > narrowest;
    defaultAction()->setIconText(
        isLong ? fontMetrics().elidedText(code_, Qt::ElideRight,
                                          std::max(narrowest, room_() - padding))
               : code_);
}

} // namespace gridchase
