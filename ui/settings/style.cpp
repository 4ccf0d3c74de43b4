#include "ui/settings/style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace gridchase {
namespace {

// Fusion is the one style that takes a theme's colours everywhere. On a dark palette it hardly
// shows a box or a button that is on, so those get a frame.
class ClearFusion : public QProxyStyle {
public:
    ClearFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isOn = element == PE_PanelButtonTool && option->state.testFlag(State_On);
        if (!isOn && element != PE_IndicatorCheckBox)
            return;
        const bool isMarked = isOn || option->state.testFlag(State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(isMarked ? QPen(option->palette.highlight(), 2)
                                 : QPen(option->palette.placeholderText(), 1));
        const double inset = painter->pen().widthF() / 2;
        painter->drawRoundedRect(QRectF(option->rect) - (QMarginsF() + inset), 2, 2);
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

} // namespace

void applyStyle() {
    QApplication::setStyle(new ClearFusion);
}

} // namespace gridchase
