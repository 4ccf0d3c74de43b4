#pragma once

#include "ui/art/figure.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

class QGridLayout;
class QLabel;

namespace gridchase {

// Every label comes from here, so that a file name or a player's name is never taken for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
QLabel* colouredLabel(const QString& text, const QColor& colour);

// For a button or a menu, where an ampersand would be taken for the mark of a shortcut.
inline QString withoutShortcut(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

// Tab reaches it, but a click leaves the keyboard with the board.
void bindToAction(QToolButton& button, QAction* action);
QToolButton* actionButton(QAction* action, const QString& shortText = {});
// Gives it back, made to fill its column.
QToolButton* wide(QToolButton* button);

// QLineEdit's own limit would cut an emoji in half.
void limitLength(QLineEdit& field, int longest);

QPixmap figurePixmap(const Figure& figure, const Theme& theme, int side);

// Plain text on a plank, to be read against any picture.
class PlankLabel : public QLabel {
public:
    explicit PlankLabel(const QString& text = {}, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

// A column beside the board, which scrolls in a low window.
class SidePanel : public QScrollArea {
public:
    explicit SidePanel(const QString& name);

protected:
    QVBoxLayout& column() { return *column_; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* column_;
};

// A few rows of plain text, of which the first is the heading.
class TableView : public QWidget {
public:
    explicit TableView(const QColor& headingColour);

    // Before the first column of that row.
    void setIcon(int row, QWidget* icon);
    void present(const QList<QStringList>& rows);

private:
    QColor headingColour_;
    QGridLayout* grid_;
    QList<QList<QLabel*>> labels_;
};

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
