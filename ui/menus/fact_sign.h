#pragma once

#include "ui/messages/night_words.h"

#include <QWidget>

namespace gridchase {

// In the largest lettering, up to that of the painter, at which they all fit.
void paintFacts(QPainter& painter, QRect room, const QList<Fact>& facts, int columns,
                const Theme& theme);
// The same for words alone, which are centred.
void paintWrapped(QPainter& painter, QRect room, const QString& text);
// For a screen reader.
QString linesOf(const QList<Fact>& facts);

// A wooden sign with facts on it.
class FactSign : public QWidget {
public:
    // The size of the lettering is given before the page's scale.
    FactSign(const QString& name, const Theme& theme, double lettering, QWidget* parent);

    void present(const QList<Fact>& facts, int columns);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    double lettering_;
    QList<Fact> facts_;
    int columns_ = 1;
};

} // namespace gridchase
