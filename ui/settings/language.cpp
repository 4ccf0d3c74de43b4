#include "ui/settings/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gridchase {
namespace {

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
