#pragma once

#include <QKeyCombination>
#include <QString>

#include <array>
#include <cstdint>
#include <span>

namespace gridchase {

// Everything that a key or a menu item can do.
enum class Action : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Use,
    Confirm,
    Leave,
    Pause,
    NewBoard,
    Retry,
    Undo,
    Redo,
    Clue,
    Hint,
    Solution,
    Step,
    Slower,
    Faster,
    Back,
    Forward,
    Replay,
    PreviousLevel,
    NextLevel,
    Controls,
    ChasePanel,
    Trails,
    Sight,
    Routes,
    Heat,
    Zones,
    NextChaser,
    Race,
    Search,
    Point1,
    Point2,
    Plank,
    CallWave,
    NextTool,
    Resize,
    Clear,
    MapProperties,
    Waves,
    EditMap,
    PlayMap,
    Levels,
    Book,
    OpenPack,
    OpenMap,
    SaveMap,
    SaveMapAs,
    ExportPicture,
    SaveGame,
    LoadGame,
    SaveRecording,
    OpenRecording,
    CopyCode,
    PasteCode,
    ZoomIn,
    ZoomOut,
    ZoomWhole,
    FullScreen,
    Mute,
    Scores,
    Settings,
    Preferences,
    Help,
    About,
    Quit,
};

constexpr std::size_t actionCount = static_cast<std::size_t>(Action::Quit) + 1;

// An action has up to two keys. An unused place holds Qt::Key_unknown.
using KeyPair = std::array<QKeyCombination, 2>;

struct ActionInfo {
    Action action;
    const char* name;  // in the settings file
    const char* title; // to be translated
    KeyPair keys;
    bool repeats = false; // acts again while its key is held
};

// In the order of the enum.
std::span<const ActionInfo> actionTable();

QString titleOf(Action action);

} // namespace gridchase
