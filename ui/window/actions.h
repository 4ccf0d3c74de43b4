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

    // An Error from `run` comes out as failed(). With `isOn` the action is a switch.
    void define(Action action, const std::function<void()>& run, Test isEnabled = {},
                Test isOn = {});
    // Runs anything else with the same care.
    void attempt(const std::function<void()>& run);

    void trigger(Action action);
    void refresh();

signals:
    void failed(const QString& why);

private:
    struct Entry {
        QAction* action = nullptr;
        Test isEnabled;
        Test isOn;
    };

    const Entry& entryOf(Action action) const { return entries_[static_cast<std::size_t>(action)]; }

    std::array<Entry, actionCount> entries_;
};

} // namespace gridchase
