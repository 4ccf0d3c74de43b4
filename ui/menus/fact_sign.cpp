#include "ui/menus/fact_sign.h"

#include "ui/menus/lettering.h"
#include "ui/settings/woodwork.h"

#include <numeric>

namespace gridchase {
namespace {

constexpr int smallestLettering = 8; // pixels

// Too high for any room, if a word is too wide for this one.
int wrappedHeight(const QFont& font, const QString& text, int width) {
    constexpr int tooHigh = 10'000;
    if (text.isEmpty())
        return 0;
    const QSize size =
        QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).size();
    return size.width() > width && font.pixelSize() > smallestLettering ? tooHigh : size.height();
}

// The measures of a table of facts in one size of lettering.
struct FactTable {
    QFont plain;
    QFont bold;
    int icon = 0;
    int indent = 0;
    int wordsWidth = 0;
    QList<int> rows; // their heights

    FactTable(const QList<Fact>& facts, int columns, int columnWidth, const QFont& font)
        : plain(font), bold(font), icon(font.pixelSize() * 14 / 5),
          indent(icon + font.pixelSize() / 2),
          wordsWidth(columnWidth - indent - font.pixelSize() / 3),
          rows((facts.size() + columns - 1) / columns, icon) {
        bold.setBold(true);
        bold.setPixelSize(font.pixelSize() * 8 / 7);
        for (int index = 0; index < facts.size(); ++index)
            rows[index / columns] = std::max(rows[index / columns], heightOf(facts[index]));
    }

    int heightOf(const Fact& fact) const {
        return wrappedHeight(bold, fact.title, wordsWidth) +
               wrappedHeight(plain, fact.text, wordsWidth);
    }
    int height() const { return std::reduce(rows.begin(), rows.end()); }
};

} // namespace

void paintFacts(QPainter& painter, QRect room, const QList<Fact>& facts, int columns,
                const Theme& theme) {
    if (facts.isEmpty())
        return;
    const int columnWidth = room.width() / columns;
    QFont font = painter.font();
    FactTable table(facts, columns, columnWidth, font);
    while (table.height() > room.height() && font.pixelSize() > smallestLettering) {
        font.setPixelSize(font.pixelSize() - 1);
        table = {facts, columns, columnWidth, font};
    }
    const int gap =
        std::max(0, room.height() - table.height()) / static_cast<int>(table.rows.size() + 1);
    int top = room.top() + gap;
    for (int index = 0; index < facts.size(); ++index) {
        const Fact& fact = facts[index];
        const int left = room.left() + index % columns * columnWidth;
        const int height = table.rows[index / columns];
        drawFigure(painter, fact.icon, theme, {left + table.icon / 2.0, top + height / 2.0},
                   table.icon * 0.84);
        QRect words(left + table.indent, top + (height - table.heightOf(fact)) / 2,
                    table.wordsWidth, height);
        painter.setPen(theme.text);
        painter.setFont(table.bold);
        painter.drawText(words, Qt::TextWordWrap | Qt::TextDontClip, fact.title);
        words.translate(0, wrappedHeight(table.bold, fact.title, table.wordsWidth));
        painter.setFont(table.plain);
        painter.drawText(words, Qt::TextWordWrap | Qt::TextDontClip, fact.text);
        if (index % columns == columns - 1)
            top += height + gap;
    }
}

void paintWrapped(QPainter& painter, QRect room, const QString& text) {
    QFont font = painter.font();
    while (wrappedHeight(font, text, room.width()) > room.height() &&
           font.pixelSize() > smallestLettering)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.drawText(room, static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, text);
}

QString linesOf(const QList<Fact>& facts) {
    QStringList lines;
    for (const Fact& fact : facts)
        lines.append(fact.asLine());
    return lines.join(u'\n');
}

FactSign::FactSign(const QString& name, const Theme& theme, double lettering, QWidget* parent)
    : QWidget(parent), theme_(theme), lettering_(lettering) {
    setAccessibleName(name);
}

void FactSign::present(const QList<Fact>& facts, int columns) {
    facts_ = facts;
    columns_ = columns;
    setAccessibleDescription(linesOf(facts));
    update();
}

void FactSign::paintEvent(QPaintEvent* /*event*/) {
    const double scale = scaleOf(*this);
    QPainter painter(this);
    // As far in as a card's sign, which leaves room for its ring.
    Woodwork(theme_, scale).paintSign(painter, rect() - (QMargins() + qRound(4 * scale)));
    painter.setFont(letteringOf(*this, lettering_));
    paintFacts(painter, rect() - QMargins(18, 12, 14, 14) * scale, facts_, columns_, theme_);
}

} // namespace gridchase
