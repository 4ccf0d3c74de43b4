#include "tests/ui/player.h"

#include "core/formats/bundled_maps.h"
#include "ui/settings/appearance.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gridchase::testing {

class LanguagesTest : public QObject {
    Q_OBJECT

    static QStringList placeholders(const QString& text) {
        QStringList found;
        for (const auto& match : QRegularExpression("%\\d").globalMatch(text))
            found.append(match.captured());
        found.sort();
        return found;
    }

    static void addLanguages() {
        QTest::addColumn<QString>("language");
        for (const Choice& choice : std::span(languageChoices).subspan(2))
            QTest::newRow(choice.name) << choice.name;
    }

private slots:
    void cleanup() { applyLanguage("en"); }

    void everyTextIsTranslatedWithItsPlaceholders_data() { addLanguages(); }
    void everyTextIsTranslatedWithItsPlaceholders() {
        QFETCH(const QString, language);
        QXmlStreamReader xml(
            bytesIn(GRIDCHASE_SOURCE "/resources/translations/gridchase_" + language + ".ts"));
        QString source;
        int count = 0;
        while (xml.readNext() != QXmlStreamReader::Invalid && !xml.atEnd()) {
            if (xml.isStartElement() && xml.name() == u"source")
                source = xml.readElementText();
            if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(xml.attributes().isEmpty(), qPrintable(source));
                QCOMPARE(placeholders(xml.readElementText()), placeholders(source));
                ++count;
            }
        }
        QVERIFY(count > 200);
    }

    void aLanguageAppliesAtOnceAndFitsASmallWindow_data() { addLanguages(); }
    void aLanguageAppliesAtOnceAndFitsASmallWindow() {
        QFETCH(const QString, language);
        if (!QFile::exists(QCoreApplication::applicationDirPath() + "/translations/gridchase_" +
                           language + ".qm"))
            QSKIP("Built without LinguistTools");
        Player player(seeded(huntMode, 1));
        player.tap(Qt::Key_F3);
        auto& box = player.find<QComboBox>("language");
        box.setCurrentIndex(box.findData(language));
        player.push("OK");
        QVERIFY(!player.caption().isEmpty() && !player.caption().contains("Press"));
        for (const Mode* mode : modes()) {
            player.launch(seeded(*mode, 1));
            QCOMPARE(player.window().size(), QSize(800, 600));
        }
        player.launch(puzzleBook().levels.back().options);
        QCOMPARE(player.window().size(), QSize(800, 600));
        for (const char* page : {"book", "leave"}) {
            player.window().findChild<QAction*>(page)->trigger();
            player.settle();
            QCOMPARE(player.window().size(), QSize(800, 600));
        }
    }
};

const Suite<LanguagesTest> languagesSuite;

} // namespace gridchase::testing

#include "languages_test.moc"
