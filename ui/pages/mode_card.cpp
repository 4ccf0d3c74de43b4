#include "ui/pages/mode_card.h"

#include "core/base/text.h"
#include "core/formats/map_file.h"
#include "core/session/game.h"
#include "ui/scene/board_scene.h"

#include <QKeyEvent>

namespace gridchase {
namespace {

// The first wave, just shut in at the cheese.
State posedRaid(const Options& options) {
    constexpr int arrivalMs = 6700;
    constexpr int flashMs = 400;
    Game game(options);
    for (const Input& input : std::initializer_list<Input>{
             command::Hold{Direction::Right}, command::Release{}, input::Advance{arrivalMs},
             command::Line{{5, 1}, {5, 6}}, input::Advance{flashMs}})
        game.submit(input);
    return game.state();
}

// A few moves of a real game, on the small map that resources/pictures has for the mode.
Stage posedScene(const Mode& mode) {
    Options options{.mode = &mode,
                    .seed = 3,
                    .map = loadMap(QStringLiteral(":/pictures/%1.grid").arg(mode.name))};
    if (!mode.isGame()) {
        Editor editor(options);
        editor.submit(command::Line{{1, 5}, {8, 2}});
        editor.submit(edit::MoveBrush{{8, 5}});
        Stage stage = stageOf(editor.drawing());
        stage.marks.showsLine = true;
        return stage;
    }
    if (mode.hasRaids)
        return {.state = posedRaid(options)};
    if (mode.hasFences)
        options.chasers = {&sightStrategy, &pathStrategy};
    Game game(options);
    if (mode.hasFences)
        game.submit(command::Line{{6, 3}, {6, 5}});
    if (mode.isChasePuzzle())
        for (int turn = 0; turn < 5; ++turn)
            game.submit(command::SkipTurn{});
    return {.state = game.state(), .overlays = Overlay::Trails};
}

} // namespace

ModeCard::ModeCard(const Mode& mode, const Theme& theme)
    : mode_(mode), theme_(theme), scene_(posedScene(mode)) {
    setObjectName(mode.name);
    setText(Text::tr(mode.title));
    setAccessibleDescription(Text::tr(mode.tagline));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ModeCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore(); // the page moves the selection
}

void ModeCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr int padding = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme_.backdrop);
    painter.setPen(
        hasFocus() ? QPen(theme_.accent, 3)
                   : QPen(underMouse() ? theme_.muted : mixed(theme_.window, theme_.text, 0.2), 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 12, 12);

    const int small = std::clamp(width() / 21, 12, 17);
    const QRect inner = rect().marginsRemoved(QMargins() + padding);
    const int textHeight = small * 5;
    const double ratio = devicePixelRatioF();
    const Size board = scene_.state.grid.size();
    const int cell = std::max(
        1, static_cast<int>(ratio * std::min(1.0 * inner.width() / board.width,
                                             1.0 * (inner.height() - textHeight) / board.height)));
    if (picture_.width() != cell * board.width) {
        picture_ = paintBoard(scene_, theme_, cell, ratio);
        picture_.setDevicePixelRatio(ratio);
    }
    const QSize shown = picture_.deviceIndependentSize().toSize();
    const int top = inner.top() + (inner.height() - shown.height() - textHeight) / 2;
    painter.drawImage((width() - shown.width()) / 2, top, picture_);

    QFont lettering = font();
    lettering.setPixelSize(small * 3 / 2);
    lettering.setBold(true);
    painter.setFont(lettering);
    painter.setPen(hasFocus() ? theme_.accent : theme_.text);
    const QRect title(inner.left(), top + shown.height() + 3, inner.width(), small * 2);
    painter.drawText(title, Qt::AlignCenter, text());
    lettering.setPixelSize(small);
    lettering.setBold(false);
    painter.setFont(lettering);
    painter.setPen(theme_.muted);
    painter.drawText(QRect(title.bottomLeft(), rect().bottomRight() - QPoint(padding, 2)),
                     Qt::AlignHCenter | Qt::TextWordWrap, accessibleDescription());
}

} // namespace gridchase
