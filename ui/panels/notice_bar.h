#pragma once

#include <QFrame>

class QLabel;

namespace gridchase {

// Tells of trouble with a file, without stopping play.
class NoticeBar : public QFrame {
public:
    NoticeBar();

    // Earlier notices that have not been dismissed stay above it.
    void tell(const QString& text);
    QString text() const { return notices_.join(u'\n'); }
    // True if there was anything to dismiss.
    bool dismiss();

private:
    QStringList notices_;
    QLabel* label_;
};

} // namespace gridchase
