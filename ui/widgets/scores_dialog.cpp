#include "ui/widgets/scores_dialog.h"

#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/modes/modes.h"
#include "ui/settings/action.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace gridchase {
namespace {

constexpr int codeColumn = 5;

QString variantTitle(const QString& variant) {
    for (const Map& bundled : bundledMaps())
        if (const Options options = onMap({}, bundled); variant == variantCode(options))
            return wordsFor(options).title;
    return variant.contains(u'-') ? variant : Text::tr("Usual options");
}

QString tableTitle(const Score& score) {
    if (score.variant.startsWith(QLatin1String(dailyMode.name))) {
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
      highestLevel_(plainLabel()), table_(new QTreeWidget),
      playAgain_(buttons().addButton(Text::tr("Play it again"), QDialogButtonBox::AcceptRole)),
      watch_(buttons().addButton(Text::tr("Watch"), QDialogButtonBox::ActionRole)) {
    mode_->setAccessibleName(Text::tr("Mode"));
    for (const Mode* mode : modes())
        if (mode->isGame())
            mode_->addItem(Text::tr(mode->title), QString(mode->name));
    mode_->setCurrentIndex(std::max(0, mode_->findData(QString(current.mode->name))));
    variant_->setAccessibleName(Text::tr("Options"));
    table_->setAccessibleName(titleOf(Action::Scores));
    table_->setRootIsDecorated(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    highestLevel_->setWordWrap(false);

    auto* row = new QHBoxLayout;
    row->addWidget(mode_);
    row->addWidget(variant_, 1);
    row->addWidget(highestLevel_);
    content().addLayout(row);
    content().addWidget(table_);
    connect(mode_, &QComboBox::currentIndexChanged, this, &ScoresDialog::listVariants);
    connect(variant_, &QComboBox::currentIndexChanged, this, &ScoresDialog::fillTable);
    connect(table_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(table_, &QTreeWidget::currentItemChanged, this,
            [this] { watch_->setEnabled(QFileInfo(selectedRecording()).isFile()); });
    watch_->setEnabled(false);
    connect(watch_, &QPushButton::clicked, this, [this] {
        recordingToWatch_ = selectedRecording();
        accept();
    });
    listVariants();
    variant_->setCurrentIndex(std::max(0, variant_->findData(tableFor(current))));
    resize(640, 380);
}

const Mode& ScoresDialog::chosenMode() const {
    return *parseMode(mode_->currentData().toString());
}

void ScoresDialog::listVariants() {
    const QString name = chosenMode().name;
    variant_->clear();
    if (!chosenMode().isDaily)
        variant_->addItem(variantTitle(name), name);
    for (const Score& score : std::as_const(book_.scores))
        if (score.table().startsWith(name + u'-') && variant_->findData(score.table()) < 0)
            variant_->addItem(tableTitle(score), score.table());
    highestLevel_->setVisible(!chosenMode().isDaily);
    highestLevel_->setText(
        Text::tr("Highest level reached: %1").arg(book_.highestLevels.value(name, 1)));
}

void ScoresDialog::fillTable() {
    const bool isPuzzle = chosenMode().isPuzzle();
    table_->clear();
    table_->setHeaderLabels({QStringLiteral("#"), Text::tr("Name"),
                             isPuzzle ? Text::tr("Moves / par") : Text::tr("Score"),
                             Text::tr("Level"), Text::tr("Date"), Text::tr("Game code")});
    for (const Score& score : book_.table(variant_->currentData().toString())) {
        const QString par = score.par > 0 ? QString::number(score.par) : QStringLiteral("?");
        auto* row = new QTreeWidgetItem(
            {QString::number(table_->topLevelItemCount() + 1), score.name,
             isPuzzle ? QString::number(score.moves) + " / " + par : QString::number(score.points),
             QString::number(score.level), score.date.toString(Qt::ISODate), score.code});
        row->setData(codeColumn, Qt::UserRole, recordings_.filePath(score.recordingName()));
        table_->addTopLevelItem(row);
    }
    table_->setCurrentItem(table_->topLevelItem(0));
    playAgain_->setEnabled(table_->topLevelItemCount() > 0);
}

QString ScoresDialog::selectedRecording() const {
    const QTreeWidgetItem* row = table_->currentItem();
    return row != nullptr ? row->data(codeColumn, Qt::UserRole).toString() : QString();
}

QString ScoresDialog::selectedCode() const {
    return table_->currentItem() != nullptr ? table_->currentItem()->text(codeColumn) : QString();
}

} // namespace gridchase
