#include "ui/panels/status_display.h"

#include "core/rules/fences.h"
#include "core/text.h"

#include <QPainter>

namespace gridchase {
namespace {

QString clockText(int seconds) {
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

} // namespace

StatusDisplay::StatusDisplay(const Context& context) : context_(context) {
    setFixedHeight(54);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(Text::tr("Status"));
}

QList<StatusDisplay::Reading> StatusDisplay::readings() const {
    constexpr int urgentSeconds = 10;
    const State& state = context_.play.shown();
    const Mode& mode = state.mode();
    const auto count = [](auto number) { return QString::number(number); };
    if (mode.isEditor)
        return {{Text::tr(mode.title), describe(state.grid.size())},
                {Text::tr("Brush"), describe(state.cat.cell)},
                {Text::tr("Point 1"), describe(state.sketch.points[0])},
                {Text::tr("Point 2"), describe(state.sketch.points[1])}};

    QList<Reading> all{{Text::tr(mode.title), Text::tr("Level %1").arg(state.options.level)}};
    if (mode.isPuzzle()) {
        if (context_.bundled != nullptr)
            all.first().value = Text::tr(context_.bundled->title);
        all.append({.label = Text::tr("Moves"),
                    .value = count(state.moves),
                    .isUrgent = state.par && state.moves > state.par});
        if (state.par || state.exit)
            all.append({Text::tr("Par"), state.par ? count(*state.par) : QStringLiteral("?")});
    } else {
        const bool isOnStreak = state.streak.length > 1 && state.ticks < state.streak.endsAt;
        all.append(
            {Text::tr("Score") +
                 (isOnStreak ? QStringLiteral(" ×") + count(state.streak.length) : QString()),
             count(state.score)});
    }
    if (mode.lives > 1)
        all.append(
            {Text::tr("Lives"), {}, Figure::Kind::Cat, state.lives, mode.lives - state.lives});
    if (mode.hasRats)
        all.append({Text::tr("Rats"), count(state.rats.size()), Figure::Kind::Rat});
    if (mode.hasFish && mode.isTimed)
        all.append({Text::tr("Fish"), count(state.fish.size()), Figure::Kind::Fish});
    if (mode.hasFences)
        all.append({.label = Text::tr("Planks"),
                    .value = count(planksLeft(state)),
                    .icon = Figure::Kind::Plank,
                    .isUrgent = planksLeft(state) == 0});
    if (state.deadline) {
        const int seconds = (*state.deadline - state.ticks + ticksPerSecond - 1) / ticksPerSecond;
        all.append({.label = Text::tr("Time"),
                    .value = clockText(seconds),
                    .isUrgent = seconds <= urgentSeconds});
    }
    if (context_.play.game().isAssisted())
        all.append({Text::tr("Assisted")});
    return all;
}

void StatusDisplay::refresh() {
    if (const QList<Reading> now = readings(); now != std::exchange(readings_, now)) {
        QStringList spoken;
        for (const Reading& reading : now)
            spoken.append(reading.label + u' ' +
                          (reading.value.isEmpty() && reading.icon ? QString::number(reading.full)
                                                                   : reading.value));
        setAccessibleDescription(spoken.join(", "));
        update();
    }
}

// Gives the width that it took.
int StatusDisplay::paintReading(QPainter& painter, const Reading& reading, int left) const {
    constexpr int iconPitch = 27;
    const Theme& theme = *context_.theme;
    QFont text = font();
    text.setPixelSize(12);
    painter.setFont(text);
    painter.setPen(theme.muted);
    const int labelWidth = painter.fontMetrics().horizontalAdvance(reading.label);
    if (reading.isBadge()) {
        const QRectF badge(left + 0.5, 16.5, labelWidth + 16, 22);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
        painter.drawText(badge, Qt::AlignCenter, reading.label);
        return qRound(badge.width());
    }
    painter.drawText(left, 17, reading.label);

    int x = left;
    for (int index = 0; reading.icon && index < reading.full + reading.empty;
         ++index, x += iconPitch) {
        painter.setOpacity(index < reading.full ? 1 : 0.2);
        drawFigure(painter,
                   {*reading.icon, reading.icon == Figure::Kind::Cat ? Cell{0, 1} : Cell{1, 0}},
                   theme, QPointF(x + 12, 36), 21);
    }
    painter.setOpacity(1);
    x += reading.icon ? 3 : 0;
    text.setPixelSize(21);
    text.setBold(true);
    painter.setFont(text);
    const QColor usual = &reading == &readings_.first() ? theme.accent : theme.text;
    painter.setPen(reading.isUrgent ? theme.danger : usual);
    painter.drawText(x, 44, reading.value);
    // Wide enough for a number to change without its neighbours jumping about.
    constexpr int narrowest = 62;
    return std::max(
        {narrowest, labelWidth, x - left + painter.fontMetrics().horizontalAdvance(reading.value)});
}

void StatusDisplay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int gap = std::clamp(width() / 40, 10, 30);
    int left = 14;
    for (const Reading& reading : std::as_const(readings_))
        left += paintReading(painter, reading, left) + gap;
}

} // namespace gridchase
