#include "ui/widgets/scores_dialog.h"

#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/modes/modes.h"
#include "core/packs/night_progress.h"
#include "ui/settings/action.h"
#include "ui/widgets/trophy_board.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>

namespace gridchase {
namespace {

QString variantTitle(const QString& variant) {
    for (const Map& bundled : bundledMaps())
        if (const Options options = onMap({}, bundled); variant == variantCode(options))
            return wordsFor(options).title;
    return variant.contains(u'-') ? variant : Text::tr("Usual options");
}

// "Tier 2: Quick paws · Soot", or the date. Other options stand as they do in a code.
QString nightTableTitle(const Options& options) {
    QStringList parts{tierTitle(options.tier), Text::tr(rowOf(options.cat).title)};
    if (const QDate day = dateOf(options.seed); options.mode->isDaily)
        parts = {day.isValid() ? day.toString(Qt::ISODate) : Text::tr("Seed %1").arg(options.seed)};
    if (options.revision != newestRevision)
        parts << Text::tr("Rules %1").arg(options.revision);
    if (!isPlainNight(options))
        parts << variantCode(options);
    return parts.join(QStringLiteral(" · "));
}

QString tableTitle(const Mode& mode, const Score& score) {
    if (mode.isNightWatch())
        try {
            return nightTableTitle(parseGameCode(score.code));
        } catch (const Error&) {
            return score.table(); // of a map file, or of newer rules
        }
    if (mode.isDaily) {
        const QDate day = dateOf(score.code.section(u'-', 1).toUInt());
        return day.isValid() ? day.toString(Qt::ISODate) : score.code;
    }
    const QString title = variantTitle(score.variant);
    const QString level = score.table().mid(score.variant.size()).remove("-L");
    return level.isEmpty() ? title : Text::tr("%1, from level %2").arg(title, level);
}

} // namespace

ScoresDialog::ScoresDialog(ScoreBook book, const QDir& recordings, const Options& current,
                           QWidget* parent)
    : Dialog(titleOf(Action::Scores), QDialogButtonBox::Close, parent), book_(std::move(book)),
      recordings_(recordings), mode_(new QComboBox), variant_(new QComboBox),
      highestLevel_(plainLabel()), board_(new TrophyBoard),
      playAgain_(buttons().addButton(Text::tr("Play it again"), QDialogButtonBox::AcceptRole)),
      watch_(buttons().addButton(Text::tr("Watch"), QDialogButtonBox::ActionRole)) {
    mode_->setAccessibleName(Text::tr("Mode"));
    for (const Mode* mode : modes())
        if (mode->isGame())
            mode_->addItem(Text::tr(mode->title), QString(mode->name));
    mode_->setCurrentIndex(std::max(0, mode_->findData(QString(current.mode->name))));
    variant_->setAccessibleName(Text::tr("Options"));
    QListWidget* list = &board_->list();
    list->setAccessibleName(titleOf(Action::Scores));
    highestLevel_->setWordWrap(false);

    auto* row = new QHBoxLayout;
    row->addWidget(mode_);
    row->addWidget(variant_, 1);
    row->addWidget(highestLevel_);
    content().addLayout(row);
    content().addWidget(board_, 1);
    connect(mode_, &QComboBox::currentIndexChanged, this, &ScoresDialog::listVariants);
    connect(variant_, &QComboBox::currentIndexChanged, this, &ScoresDialog::fillTable);
    connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(list, &QListWidget::currentRowChanged, this,
            [this] { watch_->setEnabled(QFileInfo(selectedRecording()).isFile()); });
    watch_->setEnabled(false);
    connect(watch_, &QPushButton::clicked, this, [this] {
        recordingToWatch_ = selectedRecording();
        accept();
    });
    listVariants();
    variant_->setCurrentIndex(std::max(0, variant_->findData(tableFor(current))));
    for (QWidget* widget : QList<QWidget*>{mode_, variant_, list, playAgain_, watch_,
                                           buttons().button(QDialogButtonBox::Close)})
        widget->installEventFilter(this);
    resize(640, 520);
}

// Up and Down choose within a list, so Left and Right go from one to the next. A gamepad has no
// Tab.
bool ScoresDialog::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right)
        return Dialog::eventFilter(watched, event);
    focusNextPrevChild(key == Qt::Key_Right);
    return true;
}

const Mode& ScoresDialog::chosenMode() const {
    return *parseMode(mode_->currentData().toString());
}

void ScoresDialog::listVariants() {
    const QString name = chosenMode().name;
    variant_->clear();
    if (const Options usual{.mode = &chosenMode()}; !usual.mode->isDaily)
        variant_->addItem(usual.mode->isNightWatch() ? nightTableTitle(usual) : variantTitle(name),
                          tableFor(usual));
    for (const Score& score : std::as_const(book_.scores))
        if (score.table().startsWith(name + u'-') && variant_->findData(score.table()) < 0)
            variant_->addItem(tableTitle(chosenMode(), score), score.table());
    highestLevel_->setVisible(!chosenMode().isDaily);
    highestLevel_->setText((chosenMode().isNightWatch() ? Text::tr("Furthest board: %1")
                                                        : Text::tr("Highest level reached: %1"))
                               .arg(book_.highestLevels.value(name, 1)));
}

void ScoresDialog::fillTable() {
    shown_ = book_.table(variant_->currentData().toString());
    QList<TrophyBoard::Entry> entries;
    for (const Score& score : std::as_const(shown_)) {
        QStringList detail{
            (chosenMode().isNightWatch() ? Text::tr("Board %1") : Text::tr("Level %1"))
                .arg(score.level),
            score.date.toString(Qt::ISODate), score.code};
        QString result = QString::number(score.points);
        if (chosenMode().isPuzzle()) {
            result = QString::number(score.moves) + " / " +
                     (score.par > 0 ? QString::number(score.par) : QStringLiteral("?"));
            detail.prepend(Text::tr("Moves / par"));
        }
        entries.append({score.name, result, detail.join(QStringLiteral(" · "))});
    }
    board_->present(entries);
    playAgain_->setEnabled(!shown_.isEmpty());
}

const Score* ScoresDialog::selectedScore() const {
    const int row = board_->list().currentRow();
    return row >= 0 && row < shown_.size() ? &shown_.at(row) : nullptr;
}

QString ScoresDialog::selectedRecording() const {
    const Score* score = selectedScore();
    return score != nullptr ? recordings_.filePath(score->recordingName()) : QString();
}

QString ScoresDialog::selectedCode() const {
    return selectedScore() != nullptr ? selectedScore()->code : QString();
}

} // namespace gridchase
