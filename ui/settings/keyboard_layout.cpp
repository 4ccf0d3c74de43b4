#include "ui/settings/keyboard_layout.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLibrary>

namespace gridchase {
namespace {

// The keys of a PC keyboard by scan code.
constexpr std::string_view byScanCode = "QWERTYUIOP[]??ASDFGHJKL;'`?\\ZXCVBNM,./";
constexpr std::string_view steeringLetters = "WASD";

Qt::Key latinKeyAt(Qt::Key key, quint32 scanCode) {
    const quint32 place = scanCode - scanCodeOfQ;
    // Greek and Hebrew have too few letters, and put these marks on Q and W.
    const bool isSpareKey = (place == 0 && (key == Qt::Key_Semicolon || key == Qt::Key_Slash)) ||
                            (place == 1 && key == Qt::Key_Apostrophe);
    const bool isOtherScript = isSpareKey || (key > Qt::Key_ydiaeresis && key < Qt::Key_Escape);
    return isOtherScript && place < byScanCode.size() ? static_cast<Qt::Key>(byScanCode[place])
                                                      : key;
}

} // namespace

Qt::Key latinKey(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    return key == Qt::Key_Enter ? Qt::Key_Return : latinKeyAt(key, event.nativeScanCode());
}

KeyboardLayout& KeyboardLayout::current() {
    static KeyboardLayout layout = [] {
        KeyboardLayout first;
        first.askX11();
        return first;
    }();
    return layout;
}

// Qt has no way to ask. Its X11 plug-in has loaded this library already.
void KeyboardLayout::askX11() {
#if QT_CONFIG(xcb)
    using KeysymOf = unsigned long (*)(Display*, unsigned char code, int group, int level);
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->display() == nullptr)
        return;
    const auto keysymOf =
        reinterpret_cast<KeysymOf>(QLibrary::resolve("X11", 6, "XkbKeycodeToKeysym"));
    for (const char letter : keysymOf != nullptr ? steeringLetters : "") {
        const auto code = static_cast<unsigned char>(scanCodeOfQ + byScanCode.find(letter));
        // Up to here a keysym is its character.
        if (const unsigned long keysym = keysymOf(x11->display(), code, 0, 0);
            keysym <= Qt::Key_ydiaeresis)
            learn(static_cast<Qt::Key>(QChar::toUpper(static_cast<char32_t>(keysym))), code);
    }
#endif
}

void KeyboardLayout::learnFrom(const QKeyEvent& event) {
    if (event.modifiers() == Qt::NoModifier)
        learn(static_cast<Qt::Key>(event.key()), event.nativeScanCode());
}

void KeyboardLayout::learn(Qt::Key typed, quint32 scanCode) {
    for (std::size_t index = 0; index < typed_.size(); ++index)
        if (scanCode - scanCodeOfQ == byScanCode.find(steeringLetters[index]) &&
            typed > Qt::Key_Space && typed < Qt::Key_Escape)
            typed_[index] = latinKeyAt(typed, scanCode);
}

Qt::Key KeyboardLayout::typedAt(Qt::Key letter) const {
    return typed_[steeringLetters.find(static_cast<char>(letter))];
}

Qt::Key KeyboardLayout::meaningOf(Qt::Key typed, const QList<Qt::Key>& steering) const {
    for (const Qt::Key letter : steering)
        if (typedAt(letter) == typed)
            return letter;
    // A letter that has lost its place takes over from the one that stands there.
    for (int turn = 0; turn < steering.size() && steering.contains(typed); ++turn)
        typed = typedAt(typed);
    return typed;
}

Qt::Key KeyboardLayout::typedFor(Qt::Key meaning, const QList<Qt::Key>& steering) const {
    if (steering.contains(meaning))
        return typedAt(meaning);
    for (const Qt::Key letter : steering)
        if (meaningOf(letter, steering) == meaning)
            return letter;
    return meaning;
}

} // namespace gridchase
