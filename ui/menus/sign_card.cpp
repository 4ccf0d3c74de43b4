#include "ui/menus/sign_card.h"

#include "core/formats/map_file.h"
#include "core/game/input_text.h"
#include "core/game/session.h"
#include "ui/menus/lettering.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace gridchase {
namespace {

// Before the page's scale.
constexpr int cardLettering = 12;
constexpr int cardButtonsHeight = 28;

// A few moves of a real game. Each card has a small map in resources/pictures, whose comments are
// those moves.
Stage sceneFor(const Card& card) {
    const Map map = loadMap(QStringLiteral(":/pictures/%1.grid").arg(card.autosaveKey()));
    Session session = startSession(onMap({.mode = card.mode, .seed = 3}, map));
    for (const QString& comment : map.comments)
        submit(session, parseInput(comment.mid(1)));
    const Game* game = std::get_if<Game>(&session);
    Stage stage = game != nullptr ? Stage{.state = game->state(), .overlays = Overlay::Trails}
                                  : stageOf(std::get<Editor>(session).drawing());
    stage.highlights.showsLine = game == nullptr;
    if (map.header.world != World::None)
        stage.state.world = map.header.world; // which only Roundup would take from the map
    return stage;
}

} // namespace

SignCard::SignCard(const QString& title, QString tagline, const Card& pictured, Shape shape,
                   const Theme& theme)
    : PictureButton(theme, [pictured] { return sceneFor(pictured); }), title_(title),
      tagline_(std::move(tagline)), shape_(shape), buttons_(new QHBoxLayout(this)) {
    setText(title);
    setAccessibleName(title);
    setAccessibleDescription(tagline_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    buttons_->setSizeConstraint(QLayout::SetNoConstraint);
    buttons_->setAlignment(Qt::AlignBottom |
                           (shape == Shape::Tall ? Qt::AlignHCenter : Qt::AlignRight));
}

QToolButton* SignCard::addButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    buttons_->addWidget(button);
    return button;
}

bool SignCard::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        const int side = scaled(shape_ == Shape::Tall ? 4 : 14);
        buttons_->setContentsMargins(side, 0, side, scaled(14));
    }
    return PictureButton::event(event);
}

void SignCard::setNotes(const CardNotes& notes) {
    notes_ = notes;
    QStringList lines{tagline_, notes.next, notes.settings, notes.best};
    lines.removeAll(QString());
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(lines.size() > 1 ? accessibleDescription() : QString());
    update();
}

// The notes have a line each. The tagline comes before them if they leave it room.
void SignCard::paintWords(QPainter& painter, QRect room, Qt::Alignment alignment) const {
    QList<std::pair<QString, QColor>> lines{{notes_.next, theme().accent},
                                            {notes_.settings, theme().danger},
                                            {notes_.best, theme().text}};
    lines.removeIf([](const auto& line) { return line.first.isEmpty(); });
    painter.setFont(letteringOf(*this, cardLettering));
    const QFontMetrics metrics = painter.fontMetrics();
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    // On a narrow card the last part of a long result takes a line of its own.
    if (const qsizetype dot = notes_.best.lastIndexOf(u" · ");
        dot > 0 && metrics.horizontalAdvance(notes_.best) > room.width() &&
        (lines.size() + 1) * metrics.height() <= room.height()) {
        lines.last().first = notes_.best.first(dot);
        lines.append({notes_.best.sliced(dot + 3), theme().text});
    }
    if (const int height = metrics.boundingRect(room, flags, tagline_).height();
        lines.isEmpty() || height + lines.size() * metrics.height() <= room.height()) {
        painter.setPen(theme().muted);
        painter.drawText(room, flags, tagline_);
        room.setTop(room.top() + height);
    }
    room.setHeight(metrics.height());
    for (const auto& [line, colour] : std::as_const(lines)) {
        painter.setPen(colour);
        paintLine(painter, room, line, letteringOf(*this, cardLettering, true), alignment);
        room.translate(0, metrics.height());
    }
}

void SignCard::paintShare(QPainter& painter, QRectF bar) const {
    const double corner = bar.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().muted, 0.3));
    painter.drawRoundedRect(bar, corner, corner);
    bar.setWidth(std::max(bar.height(), bar.width() * std::min(1.0, notes_.share)));
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(bar, corner, corner);
}

void SignCard::paintTall(QPainter& painter, QRect paper) {
    const int lineCount = height() > width() * 5 / 4 ? 4 : 3; // a narrow card wraps more
    const int wordsHeight = lineCount * QFontMetrics(letteringOf(*this, cardLettering)).height();
    const QRect words(paper.left(), paper.bottom() - scaled(cardButtonsHeight) - wordsHeight,
                      paper.width(), wordsHeight);
    const QRect plank(scaled(7), words.top() - scaled(43), width() - 2 * scaled(7), scaled(34));
    if (wasPainted_)
        paintPicture(painter, {paper.topLeft(), QPoint(paper.right(), plank.top() - scaled(4))});
    woodwork().paintPlank(painter, plank, finish());
    painter.setPen(theme().text);
    paintLine(painter, plank - QMargins(scaled(8), 0, scaled(8), scaled(2)), title_,
              letteringOf(*this, 20, true));
    paintWords(painter, words, Qt::AlignHCenter);
    if (notes_.share > 0)
        paintShare(painter,
                   QRectF(width() / 4.0, plank.bottom() + scaled(4), width() / 2.0, scaled(4)));
}

void SignCard::paintWide(QPainter& painter, QRect paper) {
    const QRect picture(
        paper.topLeft(),
        QSize(std::min(paper.width() * 2 / 5, paper.height() * 3 / 2), paper.height()));
    if (wasPainted_)
        paintPicture(painter, picture);
    QRect words = paper.adjusted(picture.width() + scaled(10), -scaled(2), 0, scaled(3));
    words.setTop(words.top() + std::max(0, (words.height() - scaled(72)) / 2));
    const QRect title(words.topLeft(), QSize(words.width(), scaled(23)));
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    paintLine(painter, title, title_, letteringOf(*this, 17, true), Qt::AlignLeft);
    words.setTop(title.bottom() + 1);
    for (const QToolButton* button : findChildren<QToolButton*>())
        if (button->isVisible())
            words.setRight(std::min(words.right(), button->x() - scaled(3)));
    paintWords(painter, words, Qt::AlignLeft);
}

void SignCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSign(painter, rect());
    if (shape_ == Shape::Tall)
        paintTall(painter, paperIn(rect()));
    else
        paintWide(painter, paperIn(rect()));
    // The pictures take longer than all the rest of the page, so they wait for the second frame.
    if (!std::exchange(wasPainted_, true))
        QMetaObject::invokeMethod(
            this, [this] { update(); }, Qt::QueuedConnection);
}

} // namespace gridchase
