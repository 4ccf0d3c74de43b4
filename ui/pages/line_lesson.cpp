#include "ui/pages/line_lesson.h"

#include "core/base/text.h"

#include <QAction>
#include <QCheckBox>
#include <QSlider>

namespace gridchase {
namespace {

QString workedFormula(const Sketch& sketch, int k) {
    const auto [a, b] = sketch.points;
    if (a == b)
        return Text::tr("The points are in one cell, so the line is empty.");
    const QString d = describeLength(distance(a, b));
    const Point exact = exactApproach(a, b, k);
    const auto coordinate = [&](const char* name, int from, int to, double result) {
        return QStringLiteral("%1 = %2 + %3·(%4 − %2) / %5 = %6")
            .arg(QLatin1String(name))
            .arg(from)
            .arg(k)
            .arg(to)
            .arg(d, describeLength(result));
    };
    return QStringList{QStringLiteral("P1 + round(k·(P2 − P1) / d)"),
                       QStringLiteral("k = %1,  d = %2").arg(k).arg(d),
                       coordinate("x", a.x, b.x, exact.x), coordinate("y", a.y, b.y, exact.y),
                       Text::tr("Rounded, that is the cell %1.").arg(describe(approach(a, b, k)))}
        .join(u'\n');
}

} // namespace

LineLesson::LineLesson(DrawTool& tool, QAction* drawLine)
    : tool_(tool), includesFirst_(new QCheckBox(Text::tr("Point 1 becomes wall too"))),
      k_(new QSlider(Qt::Horizontal)), formula_(plainLabel()) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    auto* draw = wide(new QToolButton);
    draw->setText(Text::tr("Turn the line into wall"));
    connect(draw, &QToolButton::clicked, drawLine, &QAction::trigger);
    auto* unfold = wide(new QToolButton);
    unfold->setText(Text::tr("How the line is worked out"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfold->setArrowType(Qt::RightArrow);
    unfold->setAutoRaise(true);
    auto* working = new QWidget;
    connect(unfold, &QToolButton::clicked, this, [this, unfold, working] {
        const bool isOpen = working->isHidden();
        working->setVisible(isOpen);
        unfold->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        tool_.setShowsK(isOpen);
        emit toolChanged();
    });
    auto* folded = new QVBoxLayout(working);
    folded->setContentsMargins({});
    auto* slider = new QHBoxLayout;
    slider->addWidget(headingLabel("k"));
    slider->addWidget(k_, 1);
    rows->addWidget(draw);
    rows->addWidget(includesFirst_);
    rows->addWidget(unfold);
    rows->addWidget(working);
    working->hide();
    folded->addLayout(slider);
    folded->addWidget(formula_);

    formula_->setObjectName("formula");
    includesFirst_->setFocusPolicy(Qt::TabFocus);
    connect(includesFirst_, &QCheckBox::clicked, this,
            [this](bool isOn) { emit edited(edit::IncludeFirstPoint{isOn}); });
    k_->setObjectName("k");
    k_->setFocusPolicy(Qt::TabFocus);
    k_->setPageStep(1);
    k_->setAccessibleName(Text::tr("k, the distance along the line"));
    connect(k_, &QSlider::valueChanged, this, [this](int k) {
        tool_.setK(k);
        emit toolChanged();
    });
}

void LineLesson::refresh(const Sketch& sketch) {
    includesFirst_->setChecked(sketch.includesFirstPoint);
    const QSignalBlocker quiet(k_);
    k_->setRange(0, lastK(sketch));
    k_->setValue(tool_.k());
    formula_->setText(workedFormula(sketch, k_->value()));
}

} // namespace gridchase
