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
    // The same, for a failure that is of no interest once another game has begun.
    void tellInPassing(const QString& text);
    void withdrawPassing();
    QString text() const { return notices_.join(u'\n'); }
    // True if there was anything to dismiss.
    bool dismiss();

private:
    QStringList notices_;
    QString passing_;
    QLabel* label_;
};

} // namespace gridchase
