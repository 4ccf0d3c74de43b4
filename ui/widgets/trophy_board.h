#pragma once

#include <QListWidget>

namespace gridchase {

// The scores of one table, best first, with cups for the first three.
class TrophyBoard : public QWidget {
public:
    struct Entry {
        QString name;
        QString result; // points, or moves and par
        QString detail;
    };

    TrophyBoard();

    // Each row's text says all of its entry, for a screen reader.
    QListWidget& list() const { return *list_; }
    void present(const QList<Entry>& entries);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPodium(QPainter& painter, QRect room) const;

    QList<Entry> entries_;
    QListWidget* list_;
};

} // namespace gridchase
