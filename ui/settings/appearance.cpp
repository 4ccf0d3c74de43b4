#include "ui/settings/appearance.h"

#include "ui/settings/woodwork.h"

#include <QApplication>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTranslator>

namespace gridchase {

namespace {

constexpr double usualLineHeight = 17;

Woodwork::Finish finishOf(const QStyleOption& option) {
    using enum Woodwork::Finish;
    if (!option.state.testFlag(QStyle::State_Enabled))
        return Disabled;
    if (option.state.testFlag(QStyle::State_Sunken))
        return Pressed;
    if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_HasFocus))
        return Chosen;
    return option.state.testFlag(QStyle::State_MouseOver) ? Hovered : Usual;
}

// Fusion is the one style that takes a theme's colours everywhere. Here its buttons are planks.
class WoodenStyle : public QProxyStyle {
public:
    WoodenStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
            const double scale = std::max(1.0, option->fontMetrics.height() / usualLineHeight);
            Woodwork(option->palette, scale).paintPlank(*painter, option->rect, finishOf(*option));
            if (hasFocus) // with a thinner ring than a card's, which would touch the text
                Woodwork(option->palette, scale * 0.7).paintFocusRing(*painter, option->rect);
            return;
        }
        const bool isPlank = widget != nullptr &&
                             (widget->inherits("QPushButton") || widget->inherits("QToolButton"));
        if (element == PE_FrameFocusRect && isPlank)
            return;
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        // On a dark palette Fusion hardly shows the box.
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(hasFocus ? QPen(option->palette.highlight(), 2)
                                 : QPen(option->palette.placeholderText(), 1));
        const double edge = painter->pen().widthF() / 2;
        painter->drawRoundedRect(QRectF(option->rect) - (QMarginsF() + edge), 2, 2);
        painter->restore();
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        const Woodwork wood(option->palette);
        const auto placeOf = [&](SubControl part) {
            return subControlRect(control, option, part, widget);
        };
        if (control == CC_ScrollBar && !wood.isPlain()) {
            painter->fillRect(placeOf(SC_ScrollBarGroove), Woodwork::beam);
            wood.paintPlank(*painter, placeOf(SC_ScrollBarSlider), Woodwork::Finish::Hovered);
        } else if (control == CC_Slider && !wood.isPlain() &&
                   option->state.testFlag(State_Enabled)) {
            wood.paintPlank(*painter, placeOf(SC_SliderHandle), finishOf(*option));
        } else if (control == CC_ToolButton &&
                   option->state.testFlags(State_AutoRaise | State_HasFocus)) {
            wood.paintFocusRing(*painter, option->rect); // a flat button has no plank to carry it
        }
    }

    // A scroll bar is a plank in a groove, with no arrows.
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control != CC_ScrollBar || bar == nullptr)
            return QProxyStyle::subControlRect(control, option, part, widget);
        if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
            return {};
        // Fusion keeps a square at each end for them, which this puts out of sight.
        const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
        const QPoint shift = bar->orientation == Qt::Vertical ? QPoint(0, arrow) : QPoint(arrow, 0);
        QStyleOptionSlider longer = *bar;
        longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * shift);
        return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-shift);
    }

    // A plank has a thick lower edge, and larger lettering needs more wood around it.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type != CT_PushButton && type != CT_ToolButton && type != CT_ComboBox)
            return size;
        const int line = option->fontMetrics.height();
        return {size.width() + (type == CT_PushButton ? line : line / 4),
                std::max(size.height(), line * 9 / 5)};
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

// The first of the user's languages that we have, whatever its country.
QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        for (const Choice& choice : languageChoices)
            if (&choice != &languageChoices.front() &&
                QLocale(choice.name).language() == QLocale(wanted).language())
                return choice.name;
    return QStringLiteral("en");
}

void install(const QString& file, const QStringList& folders) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("language");
    for (const QString& folder : folders)
        if (translator->load(file, folder)) {
            QCoreApplication::installTranslator(translator);
            return;
        }
}

} // namespace

void applyStyle() {
    QApplication::setStyle(new WoodenStyle);
}

const std::array<Choice, 5> languageChoices{{
    {"system", QT_TRANSLATE_NOOP("Text", "Follow the system")},
    {"en", "English"},
    {"pt_BR", "Português (Brasil)"},
    {"el", "Ελληνικά"},
    {"zh_CN", "简体中文"},
}};

QLocale localeOf(const QString& name) {
    return QLocale(name == QLatin1String(languageChoices.front().name) ? systemLanguage() : name);
}

void applyLanguage(const QString& name) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>("language"));
    const QString language =
        name == QLatin1String(languageChoices.front().name) ? systemLanguage() : name;
    if (language == u"en")
        return;
    const QString here = QCoreApplication::applicationDirPath();
    install("qtbase_" + language, {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
    install("gridchase_" + language,
            {here + "/translations", here + "/../share/gridchase/translations"});
}

} // namespace gridchase
