#include "ui/menus/mode_card.h"

#include "core/base/text.h"
#include "core/formats/map_file.h"
#include "core/game/input_text.h"
#include "core/game/session.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace gridchase {
namespace {

// A few moves of a real game. Each card has a small map in resources/pictures, whose comments are
// those moves.
Stage sceneFor(const Card& card) {
    const Map map = loadMap(QStringLiteral(":/pictures/%1.grid").arg(card.autosaveKey()));
    Session session = startSession(onMap({.mode = card.mode, .seed = 3}, map));
    for (const QString& comment : map.comments)
        submit(session, parseInput(comment.mid(1)));
    if (const Game* game = std::get_if<Game>(&session))
        return {.state = game->state(), .overlays = Overlay::Trails};
    Stage stage = stageOf(std::get<Editor>(session).drawing());
    stage.highlights.showsLine = true;
    return stage;
}

} // namespace

ModeCard::ModeCard(Card card, bool isLeading, const Theme& theme)
    : PictureButton(theme, [card] { return sceneFor(card); }), card_(card), isLeading_(isLeading),
      newGame_(new QToolButton), levels_(new QToolButton) {
    setObjectName(card.autosaveKey());
    setText(card.pack != nullptr ? card.pack->title() : Text::tr(card.mode->title));
    newGame_->setText(Text::tr("New"));
    newGame_->setToolTip(Text::tr("New game"));
    newGame_->setAccessibleName(Text::tr("%1: %2").arg(text(), Text::tr("New game")));
    if (card.pack != nullptr)
        levels_->setText(Text::tr(card.pack->words.showAll));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(QMargins() + padding);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    for (QToolButton* button : {levels_, newGame_}) {
        button->setFont(lettering(12));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button, 0, isLeading ? Qt::AlignBottom : Qt::AlignTop);
    }
    if (isLeading)
        row->addStretch();
    levels_->setVisible(card.pack != nullptr);
}

QString ModeCard::tagline() const {
    return Text::tr(card_.pack != nullptr ? card_.pack->words.tagline : card_.mode->tagline);
}

void ModeCard::present(const CardNotes& notes) {
    notes_ = notes;
    newGame_->setVisible(!notes.next.isEmpty() && card_.isMode());
    QStringList lines{tagline(), notes.next, notes.settings, notes.best};
    lines.removeAll(QString());
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(lines.size() > 1 ? accessibleDescription() : QString());
    update();
}

void ModeCard::paintTitle(QPainter& painter, QRect line, int size, Qt::Alignment alignment) const {
    painter.setFont(lettering(size, true));
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, line.width()));
}

// The notes have a line each. The tagline comes before them if they leave it room.
void ModeCard::paintWords(QPainter& painter, QRect room, int size, Qt::Alignment alignment) const {
    QList<std::pair<QString, QColor>> lines{{notes_.next, theme().accent},
                                            {notes_.settings, theme().danger},
                                            {notes_.best, theme().text}};
    lines.removeIf([](const auto& line) { return line.first.isEmpty(); });
    painter.setFont(lettering(size));
    const QFontMetrics metrics = painter.fontMetrics();
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    if (const int height = metrics.boundingRect(room, flags, tagline()).height();
        lines.isEmpty() || height + lines.size() * metrics.height() <= room.height()) {
        painter.setPen(theme().muted);
        painter.drawText(room, flags, tagline());
        room.setTop(room.top() + height);
    }
    for (const auto& [line, colour] : std::as_const(lines)) {
        painter.setPen(colour);
        painter.drawText(room.adjusted(0, 0, 0, padding), static_cast<int>(alignment),
                         metrics.elidedText(line, Qt::ElideRight, room.width()));
        room.setTop(room.top() + metrics.height());
    }
}

void ModeCard::paintLeading(QPainter& painter, QRect inner) {
    constexpr int barHeight = 4;
    constexpr int lineCount = 4;
    const int size = std::clamp(width() / 24, 12, 16);
    const int wordsHeight = lineCount * QFontMetrics(lettering(size)).height();
    const QRect words(inner.left(), inner.bottom() - newGame_->sizeHint().height() - wordsHeight,
                      inner.width(), wordsHeight);
    const QRect title(inner.left(), words.top() - 2 * size - barHeight, inner.width(), 2 * size);
    paintPicture(painter, {inner.topLeft() + QPoint(0, 2), title.topRight() - QPoint(0, 2)});
    paintTitle(painter, title, size * 8 / 5, Qt::AlignHCenter);
    paintWords(painter, words, size, Qt::AlignHCenter);
    if (notes_.share == 0)
        return;
    QRectF bar(width() / 4.0, title.bottom() + 1, width() / 2.0, barHeight - 1);
    painter.fillRect(bar, faded(theme().muted, 0.3));
    bar.setWidth(bar.width() * std::min(1.0, notes_.share));
    painter.fillRect(bar, theme().gold);
}

void ModeCard::paintSmall(QPainter& painter, QRect inner) {
    const int size = std::clamp(width() / 26, 11, 15);
    const QRect picture(inner.topLeft(), QSize(inner.width() / 3, inner.height()));
    paintPicture(painter, picture);
    const int height = std::min(inner.height(), 7 * size);
    const QRect words(picture.right() + padding, inner.center().y() - height / 2,
                      inner.right() - picture.right() - padding + 3, height);
    QRect title(words.topLeft(), QSize(words.width(), 2 * size));
    if (newGame_->isVisible() && newGame_->geometry().intersects(title))
        title.setRight(newGame_->x() - 2);
    paintTitle(painter, title, size * 7 / 5, Qt::AlignLeft);
    paintWords(painter,
               {QPoint(words.left(), title.bottom() + 1), words.bottomRight() + QPoint(0, 4)}, size,
               Qt::AlignLeft);
}

void ModeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter);
    const QRect inner = rect().marginsRemoved(QMargins() + padding);
    if (isLeading_)
        paintLeading(painter, inner);
    else
        paintSmall(painter, inner);
}

} // namespace gridchase
