#include "ui/widgets/trophy_board.h"

#include "core/base/text.h"
#include "ui/art/menu_art.h"
#include "ui/settings/woodwork.h"

#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace gridchase {
namespace {

constexpr int podiumHeight = 150;
constexpr int scoreRowHeight = 42;

void writeScoreText(QPainter& painter, QRect line, const QString& text, int size, bool isBold,
                    Qt::Alignment alignment) {
    QFont font;
    font.setPixelSize(size);
    font.setBold(isBold);
    painter.setFont(font);
    painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

// Each score is a plank.
class ScoreRowPainter : public QStyledItemDelegate {
public:
    ScoreRowPainter(const QList<TrophyBoard::Entry>& entries, QObject* parent)
        : QStyledItemDelegate(parent), entries_(entries) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {1, scoreRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int resultWidth = 130;
        const TrophyBoard::Entry& entry = entries_.at(index.row());
        const Woodwork wood(option.palette);
        const QRect plank = option.rect.adjusted(0, 1, -2, -1);
        wood.paintPlank(*painter, plank,
                        option.state.testFlag(QStyle::State_Selected) ? Woodwork::Finish::Chosen
                                                                      : Woodwork::Finish::Usual);
        if (option.state.testFlag(QStyle::State_HasFocus))
            wood.paintFocusRing(*painter, plank);
        painter->save();
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect place(plank.left() + 10, plank.top() + 5, 28, 28);
        if (index.row() < trophyCount)
            drawTrophy(*painter, place, index.row());
        else
            writeScoreText(*painter, place.adjusted(-6, 0, 6, 0), QString::number(index.row() + 1),
                           16, true, Qt::AlignHCenter);
        const QRect words = plank.adjusted(50, 3, -resultWidth - 14, -5);
        writeScoreText(*painter, words.adjusted(0, 0, 0, -13), entry.name, 15, true, Qt::AlignLeft);
        writeScoreText(*painter, words.adjusted(0, 18, 0, 0), entry.detail, 11, false,
                       Qt::AlignLeft);
        writeScoreText(*painter, plank.adjusted(plank.width() - resultWidth - 14, 0, -14, -2),
                       entry.result, 20, true, Qt::AlignRight);
        painter->restore();
    }

private:
    const QList<TrophyBoard::Entry>& entries_;
};

} // namespace

TrophyBoard::TrophyBoard() : list_(new QListWidget) {
    list_->setItemDelegate(new ScoreRowPainter(entries_, list_));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAutoFillBackground(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, podiumHeight + 20, 14, 16);
    column->addWidget(list_);
}

void TrophyBoard::present(const QList<Entry>& entries) {
    list_->clear();
    entries_ = entries;
    for (const Entry& entry : entries)
        list_->addItem(
            QStringLiteral("%1. %2, %3, %4")
                .arg(QString::number(list_->count() + 1), entry.name, entry.result, entry.detail));
    list_->setCurrentRow(0);
    update();
}

void TrophyBoard::paintPodium(QPainter& painter, QRect room) const {
    constexpr std::array<int, trophyCount> columns{0, -1, 1};
    const Woodwork wood(palette());
    const int width = std::min(170, room.width() / trophyCount);
    for (int place = 0; place < trophyCount; ++place) {
        const int height = 72 - 12 * place;
        const int cup = 76 - 10 * place;
        const int middle = room.center().x() + columns.at(static_cast<std::size_t>(place)) * width;
        const QRect step(middle - width / 2 + 1, room.bottom() - height, width - 2, height);
        const bool isTaken = place < entries_.size();
        wood.paintPlank(painter, step,
                        isTaken ? Woodwork::Finish::Usual : Woodwork::Finish::Disabled);
        painter.setOpacity(isTaken ? 1 : 0.2);
        drawTrophy(painter, QRectF(middle - cup / 2.0, step.top() - cup + 2, cup, cup), place);
        painter.setOpacity(1);
        const Entry entry = entries_.value(place);
        const QRect line(step.left() + 6, step.center().y() - 20, step.width() - 12, 18);
        painter.setPen(palette().color(QPalette::Text));
        writeScoreText(painter, line, entry.name, 13, false, Qt::AlignHCenter);
        writeScoreText(painter, line.adjusted(0, 17, 0, 22), entry.result, 19, true,
                       Qt::AlignHCenter);
    }
}

void TrophyBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Woodwork(palette(), 1.4).paintSign(painter, rect());
    paintPodium(painter, {16, 14, width() - 32, podiumHeight});
    if (!entries_.isEmpty())
        return;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    writeScoreText(painter, list_->geometry(), Text::tr("No scores yet. The cups are waiting."), 15,
                   false, Qt::AlignHCenter);
}

} // namespace gridchase
