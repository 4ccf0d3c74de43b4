#pragma once

#include <QList>

#include <array>

class QKeyEvent;

namespace gridchase {

#ifdef Q_OS_WIN
constexpr quint32 scanCodeOfQ = 16;
#else
constexpr quint32 scanCodeOfQ = 24; // X11 and Wayland add 8 to each code
#endif

// W, A, S and D are chosen for where they are, not for their letters. On a layout that has other
// letters in those places, the keys trade meanings: on AZERTY, Z and Q steer, and W and A do what
// Z and Q do elsewhere.
class KeyboardLayout {
public:
    // The one in use. Under X11 it is known from the start; elsewhere, from the keys pressed.
    static KeyboardLayout& current();

    void learnFrom(const QKeyEvent& event);

    // `steering` holds those of the four letters that are still bound to their directions.
    Qt::Key meaningOf(Qt::Key typed, const QList<Qt::Key>& steering) const;
    Qt::Key typedFor(Qt::Key meaning, const QList<Qt::Key>& steering) const;

private:
    void learn(Qt::Key typed, quint32 scanCode);
    void askX11();
    Qt::Key typedAt(Qt::Key letter) const;

    std::array<Qt::Key, 4> typed_{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
};

// The key that was pressed, whatever the script: under a Greek, Russian or Hebrew layout, a letter
// counts as the Latin letter in its place.
Qt::Key latinKey(const QKeyEvent& event);

} // namespace gridchase
