#include "ui/widgets/keys_page.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace gridchase {
namespace {

// Takes one key at once, where QKeySequenceEdit would wait a second for more.
class KeyField : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            emit keySequenceChanged(keySequence());
    }
};

} // namespace

KeysPage::KeysPage(const Keymap& keymap, const Theme& theme)
    : keymap_(keymap), list_(new QTreeWidget), conflict_(colouredLabel({}, theme.danger)) {
    list_->setHeaderLabels({Text::tr("Action"), Text::tr("Keys")});
    list_->setAccessibleName(Text::tr("Action"));
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const ActionInfo& info : actionTable())
        list_->addTopLevelItem(new QTreeWidgetItem({titleOf(info.action).remove(u'…')}));
    list_->setCurrentItem(list_->topLevelItem(0));
    connect(list_, &QTreeWidget::currentItemChanged, this, &KeysPage::refresh);

    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0, 1, 3);
    const std::array names{Text::tr("Key"), Text::tr("Second key")};
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        auto* field = fields_[place] = new KeyField;
        field->setAccessibleName(names[place]);
        auto* remove = new QPushButton(Text::tr("Remove"));
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(names[place]), row, 0);
        grid->addWidget(field, row, 1);
        grid->addWidget(remove, row, 2);
        connect(remove, &QPushButton::clicked, this, [this, place] { bind(place, {}); });
        connect(field, &QKeySequenceEdit::keySequenceChanged, this,
                [this, place](const QKeySequence& pressed) {
                    if (!pressed.isEmpty()) {
                        bind(place, pressed);
                        list_->setFocus();
                    }
                });
    }
    auto* defaults = new QPushButton(Text::tr("Restore all"));
    connect(defaults, &QPushButton::clicked, this, [this] {
        keymap_ = {};
        refresh();
    });
    conflict_->setObjectName("conflict");
    grid->addWidget(conflict_, 3, 0, 1, 2);
    grid->addWidget(defaults, 3, 2);
    grid->setColumnStretch(1, 1);
    refresh();
}

Action KeysPage::selected() const {
    return static_cast<Action>(std::max(0, list_->currentIndex().row()));
}

void KeysPage::bind(std::size_t place, const QKeySequence& pressed) {
    KeyPair keys = keymap_.keysOf(selected());
    const QKeyCombination key =
        pressed.isEmpty() ? QKeyCombination() : pressed[pressed.count() - 1];
    const bool isUsable = pressed.isEmpty() || Keymap::canBind(key);
    if (isUsable)
        keys[place] = keymap_.meaningOf(key);
    keymap_.setKeys(selected(), keys);
    refresh();
    if (!isUsable)
        conflict_->setText(Text::tr("That key only changes other keys, and cannot be used."));
}

void KeysPage::refresh() {
    for (const ActionInfo& info : actionTable())
        list_->topLevelItem(static_cast<int>(info.action))
            ->setText(1, keymap_.labels(info.action).join("   "));
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        const QKeyCombination key = keymap_.typedFor(keymap_.keysOf(selected())[place]);
        const QSignalBlocker quiet(fields_[place]);
        fields_[place]->setKeySequence(key.key() == Qt::Key_unknown ? QKeySequence()
                                                                    : QKeySequence(key));
    }
    const auto conflict = keymap_.findConflict();
    conflict_->setText(conflict ? conflict->message() : QString());
    emit changed();
}

} // namespace gridchase
