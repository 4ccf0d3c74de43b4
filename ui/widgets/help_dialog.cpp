#include "ui/widgets/help_dialog.h"

#include "core/base/text.h"
#include "core/modes/modes.h"
#include "core/night/charm.h"
#include "core/strategies/strategy.h"
#include "ui/art/night_figures.h"
#include "ui/widgets/widgets.h"

#include <QTextBrowser>

namespace gridchase {
namespace {

QString tagged(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString rulesOf(const Mode& mode) {
    return tagged("h3", Text::tr(mode.title)) + tagged("p", Text::tr(mode.rules));
}

QString charmTable(QTextDocument& document, const Theme& theme) {
    QString html = tagged("h3", Text::tr("Charms")) + "<table cellspacing=4>";
    for (const Charm* charm : charms()) {
        const QString name = QStringLiteral("charm-") + charm->name;
        document.addResource(QTextDocument::ImageResource, QUrl(name),
                             figurePixmap(charmFigure(*charm), theme, 40));
        html +=
            QStringLiteral("<tr><td><img src=%1 width=40></td><td valign=middle>%2<br>%3</td></tr>")
                .arg(name, tagged("b", Text::tr(charm->title)),
                     Text::tr(charm->about).toHtmlEscaped());
    }
    return html + "</table>";
}

QTextBrowser* rulesPage(const Mode& first, const Theme& theme) {
    auto* page = new QTextBrowser;
    QString html = rulesOf(first);
    if (first.isNightWatch())
        html += charmTable(*page->document(), theme);
    html += tagged("h3", Text::tr("Chasers")) + "<table cellspacing=4>";
    for (const Strategy* strategy : strategies()) {
        page->document()->addResource(QTextDocument::ImageResource, QUrl(strategy->name),
                                      figurePixmap(chaserFigure(strategy), theme, 40));
        html +=
            QStringLiteral("<tr><td><img src=%1 width=40></td><td "
                           "valign=middle><b>%1</b><br>%2<br>%3</td></tr>")
                .arg(QLatin1String(strategy->name), Text::tr(strategy->summary).toHtmlEscaped(),
                     Text::tr("In Roundup, %1.").arg(introductionOf(*strategy)).toHtmlEscaped());
    }
    html += "</table>";
    for (const Mode* mode : modes())
        if (mode != &first)
            html += rulesOf(*mode);
    html +=
        tagged("h3", Text::tr("Puzzle book")) +
        tagged("p", Text::tr("Solve a puzzle in par for gold, and in more moves for silver. After "
                             "a hint it earns bronze, until the next day."));
    html += tagged("h3", Text::tr("Level packs")) +
            tagged("p", Text::tr("A folder of .grid files is a level pack. Open it from the Maps "
                                 "menu, or drop it on this window."));
    html +=
        tagged("h3", Text::tr("Assisted")) +
        tagged("p",
               Text::tr("A run that uses a hint, a rewind, slow speed or a change of settings is "
                        "marked as assisted, and stays out of the high scores.")) +
        tagged("p", Text::tr("A game that is loaded from a file stays out too. Continue, on the "
                             "start page, counts."));
    page->setHtml(html);
    page->setAccessibleName(Text::tr("Rules"));
    return page;
}

QTextBrowser* keysPage(const Keymap& keymap) {
    QString html = tagged("h3", Text::tr("Keys")) + "<table cellspacing=3>";
    for (const ActionInfo& info : actionTable())
        if (const QStringList keys = keymap.labels(info.action); !keys.isEmpty())
            html += "<tr><td>" + tagged("b", keys.join(" / ")) + "&nbsp;</td>" +
                    tagged("td", titleOf(info.action).remove(u'…')) + "</tr>";
    html +=
        "</table>" +
        tagged("p", Text::tr("The mouse wheel zooms, and dragging with the middle button pans. A "
                             "right click cancels a fence or a stroke. In Roundup the right button "
                             "also runs the cat to the pointer.")) +
        tagged("p", Text::tr("Time slows down while you place a fence, for as long as its meter "
                             "lasts, and feasts refill the meter. A double click in a corridor "
                             "fences it off from wall to wall.")) +
        tagged("p", Text::tr("On a gamepad the left stick runs and the right stick aims. RT fences "
                             "off a corridor; hold it to draw a fence. A goes on, waits or drops a "
                             "fence, B leaves, X undoes, Y gives a hint or a replay, LT retries, "
                             "Start pauses and Back opens the menus.")) +
        tagged("p",
               Text::tr("In Roundup, %1 and %2 place the two ends of a fence at the cat. To place "
                        "them elsewhere, hold Shift and aim with the move keys.")
                   .arg(keymap.label(Action::Point1), keymap.label(Action::Point2))) +
        tagged("p", Text::tr("In Night Watch, X on a gamepad calls the next wave.")) +
        tagged("p", Text::tr("In a puzzle, point at a move to see how the chasers would answer it. "
                             "Shift with a move key, or a right click, lays a plank."));
    auto* page = new QTextBrowser;
    page->setHtml(html);
    page->setAccessibleName(Text::tr("Keys"));
    return page;
}

} // namespace

HelpDialog::HelpDialog(const Mode& mode, const Keymap& keymap, const Theme& theme, QWidget* parent)
    : Dialog(titleOf(Action::Help), QDialogButtonBox::Close, parent) {
    auto* row = new QHBoxLayout;
    row->addWidget(rulesPage(mode, theme));
    row->addWidget(keysPage(keymap));
    content().addLayout(row);
    resize(QSize(900, 640).boundedTo(parent->size() - QSize(30, 30)));
}

} // namespace gridchase
