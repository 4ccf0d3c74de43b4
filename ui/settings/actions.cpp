#include "ui/settings/actions.h"

#include "core/base/error.h"

namespace gridchase {

Actions::Actions(const Keymap& keymap, QObject* parent) : QObject(parent) {
    for (const ActionInfo& info : actionTable()) {
        const QString title = titleOf(info.action);
        const QString key = keymap.labels(info.action).value(0).replace(u'&', "&&");
        auto* action = new QAction(key.isEmpty() ? title : title + u'\t' + key, this);
        action->setObjectName(info.name);
        action->setIconText(title);
        action->setToolTip(key.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, key));
        Entry& entry = entries_[static_cast<std::size_t>(info.action)];
        entry.action = action;
        connect(action, &QAction::triggered, this, [this, &entry] {
            // A copy, since running it may make a page that defines more.
            if (const Handler* handler = entry.enabledHandler())
                attempt(std::function(handler->run));
        });
    }
}

const Actions::Handler* Actions::Entry::enabledHandler() const {
    for (const Handler& handler : handlers)
        if (!handler.isEnabled || handler.isEnabled())
            return &handler;
    return nullptr;
}

void Actions::define(Action action, const std::function<void()>& run, Test isEnabled, Test isOn) {
    Entry& entry = entries_[static_cast<std::size_t>(action)];
    entry.action->setCheckable(isOn != nullptr);
    entry.handlers.append({run, std::move(isEnabled), std::move(isOn)});
}

void Actions::attempt(const std::function<void()>& run) {
    try {
        run();
    } catch (const Error& error) {
        emit failed(error.message());
    }
    refresh();
}

void Actions::forgetHandlers() {
    for (Entry& entry : entries_)
        entry.handlers.clear();
}

void Actions::trigger(Action action) {
    refresh();
    if ((*this)[action]->isEnabled())
        (*this)[action]->trigger();
}

void Actions::refresh() {
    for (const Entry& entry : entries_) {
        const Handler* handler = entry.enabledHandler();
        entry.action->setEnabled(handler != nullptr);
        entry.action->setChecked(handler != nullptr && handler->isOn && handler->isOn());
    }
}

} // namespace gridchase
