#pragma once

#include "ui/settings/keymap.h"

#include <QAction>

#include <functional>

namespace gridchase {

// One QAction for each Action, shared by menus, buttons and keys. They carry no Qt shortcuts:
// the window looks keys up in the Keymap, which also knows other layouts.
class Actions : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    Actions(const Keymap& keymap, QObject* parent);

    QAction* operator[](Action action) const { return entryOf(action).action; }

    // An Error from `run` comes out as failed(). With `isOn` the action is a switch. An action
    // may be defined more than once, as by each page: the first that is enabled is the one used.
    void define(Action action, const std::function<void()>& run, Test isEnabled = {},
                Test isOn = {});
    // Runs anything else with the same care.
    void attempt(const std::function<void()>& run);

    // It stays disabled.
    void withdraw(Action action) { entries_[static_cast<std::size_t>(action)].handlers.clear(); }
    // For when what they refer to is about to go.
    void forgetHandlers();

    void trigger(Action action);
    void refresh();

signals:
    void failed(const QString& why);

private:
    struct Handler {
        std::function<void()> run;
        Test isEnabled;
        Test isOn;
    };
    struct Entry {
        QAction* action = nullptr;
        QList<Handler> handlers;

        const Handler* enabledHandler() const;
    };

    const Entry& entryOf(Action action) const { return entries_[static_cast<std::size_t>(action)]; }

    std::array<Entry, actionCount> entries_;
};

} // namespace gridchase
