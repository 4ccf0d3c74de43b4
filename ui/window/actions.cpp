#include "ui/window/actions.h"

#include "core/error.h"

namespace gridchase {

Actions::Actions(const Keymap& keymap, QObject* parent) : QObject(parent) {
    for (const ActionInfo& info : actionTable()) {
        const QString title = titleOf(info.action);
        const QString key = keymap.labels(info.action).value(0).replace(u'&', "&&");
        auto* action = new QAction(key.isEmpty() ? title : title + u'\t' + key, this);
        action->setObjectName(info.name);
        action->setIconText(title);
        action->setToolTip(key.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, key));
        entries_[static_cast<std::size_t>(info.action)].action = action;
    }
}

void Actions::define(Action action, const std::function<void()>& run, Test isEnabled, Test isOn) {
    Entry& entry = entries_[static_cast<std::size_t>(action)];
    entry.action->setCheckable(isOn != nullptr);
    entry.isEnabled = std::move(isEnabled);
    entry.isOn = std::move(isOn);
    connect(entry.action, &QAction::triggered, this, [this, run] { attempt(run); });
}

void Actions::attempt(const std::function<void()>& run) {
    try {
        run();
    } catch (const Error& error) {
        emit failed(error.message());
    }
    refresh();
}

void Actions::trigger(Action action) {
    refresh();
    if ((*this)[action]->isEnabled())
        (*this)[action]->trigger();
}

void Actions::refresh() {
    for (const Entry& entry : entries_) {
        const bool isEnabled = !entry.isEnabled || entry.isEnabled();
        entry.action->setEnabled(isEnabled);
        if (entry.isOn)
            entry.action->setChecked(isEnabled && entry.isOn());
    }
}

} // namespace gridchase
