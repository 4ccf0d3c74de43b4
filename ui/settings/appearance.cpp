#include "ui/settings/appearance.h"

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
    QApplication::setStyle(new ClearFusion);
}

const std::array<Choice, 5> languageChoices{{
    {"system", QT_TRANSLATE_NOOP("Text", "Follow the system")},
    {"en", "English"},
    {"pt_BR", "Português (Brasil)"},
    {"el", "Ελληνικά"},
    {"zh_CN", "简体中文"},
}};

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
