#pragma once

#include "ui/messages/caption_line.h"
#include "ui/messages/mode_view.h"
#include "ui/play/chase_tools.h"
#include "ui/play/frame_clock.h"
#include "ui/scene/board_view.h"
#include "ui/scene/picture_file.h"
#include "ui/settings/actions.h"
#include "ui/settings/preferences.h"
#include "ui/tools/tool.h"

class QHBoxLayout;
class QVBoxLayout;

namespace gridchase {

class ChasePanel;
class CodeButton;
class ControlBar;
class NightBar;
class StatusDisplay;

// What every page with a board is made from. All of it outlives the page.
struct PageParts {
    FrameClock& clock;
    Actions& actions;
    Preferences& preferences;
    const Theme& theme;
};

// A board with its status, overlays and timeline. The game, the editor and a recording each add
// their own parts, and say what the actions do while they are in view.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    BoardView& view() const { return *view_; }
    // Brings everything up to date.
    void refresh();
    void say(const QString& text, Message::Tone tone = Message::Tone::Plain);

    virtual const State& shown() const = 0;
    // What would give this board.
    virtual Options boardOptions() const { return shown().options; }
    // Of the map or file, for the window's title. It may be empty.
    virtual QString name() const;
    // What is being done with it, for the same.
    QString activity() const;
    // The board and its overlays, without marks or messages.
    virtual Picture picture();
    void fitView();
    bool isRacing() const { return race_.isOn(); }

    void pressMoveKey(Direction direction, bool hasShift, bool isAutoRepeat);
    // The player has turned to something else: a dialog, another page.
    virtual void interrupt() {}
    // False if nothing is under way. The innermost thing ends first.
    bool cancelSomething();
    // Another board is about to be shown.
    void forgetBoard();

    // A widget that takes the place of the board and its controls, and the keyboard. The page owns
    // it, until another or null takes its place.
    void setCover(QWidget* cover);
    QWidget* cover() const { return cover_; }
    // Or on its cover, and not on some control beside it.
    bool hasFocusOnBoard() const;
    // What has just been said, for a cover to show. It may be empty.
    QString remark() { return captionLine_.remark().text; }

signals:
    void refreshed();

protected:
    // In a search the pieces only stand for something, so there is no chase to see, and no code.
    enum class Subject : std::uint8_t { Game, Search };

    BoardPage(const PageParts& parts, const Stage& first, Subject subject = Subject::Game);

    virtual void steer(Direction direction, bool isAutoRepeat) = 0;
    // For a move key with Shift. False where that means no more than the key alone.
    virtual bool aim(Direction /*direction*/) { return false; }
    // While there is one, the controls of time are for it and not for the page.
    virtual Playhead* playhead() { return race_.isOn() ? &race_.playhead() : nullptr; }
    // With its banner, and its prompt as the caption, but without overlays, race or selection.
    virtual Stage bareStage() const = 0;

    virtual CaptionLine::Situation situation() const = 0;
    // Status, timeline and whatever else the page has added.
    virtual void refreshParts(const Stage& stage) = 0;
    // Null where the mouse has no use.
    virtual Tool* tool() { return nullptr; }
    virtual bool clickSelectsChaser() const { return shown().mode().hasChasers; }
    // Then a wave can be called from here.
    virtual bool isPlayed() const { return false; }
    virtual bool cancelOwn() { return false; }

    // For as long as this page is in view.
    void define(Action action, const std::function<void()>& run,
                const Actions::Test& isEnabled = {}, const Actions::Test& isOn = {});
    // The actions of time, for as long as this gives one.
    void defineTransport(const std::function<Transport*()>& transport);
    void complain(const QString& why) { say(why, Message::Tone::Bad); }
    void showEvents(const Events& events);
    void showStatus(const QList<StatusReading>& readings);
    void addBar(QWidget* bar);
    // It shares the board's room and its mouse.
    void addView(BoardView* view);
    // Beside the board, where the chase panel takes its place when that is open.
    void setSidePanel(QWidget* panel);

    const PageParts& parts() const { return parts_; }
    const Keymap& keys() const { return parts_.preferences.keymap; }
    ControlBar& controls() const { return *controls_; }
    CaptionLine& captionLine() { return captionLine_; }
    bool isInspecting() const { return inspector_.selected().has_value(); }
    bool showsChasePanel() const { return showsChasePanel_; }
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool isOfAGame() const { return subject_ == Subject::Game; }
    Overlays& chosenOverlays() const { return parts_.preferences.overlaysFor(shown().mode()); }
    Overlays overlays() const {
        return isOfAGame() ? chosenOverlays() | panelOverlays_ : Overlays();
    }
    void toggleChasePanel();
    void defineInspecting();
    void defineOverlays();
    void defineZoom();
    void definePlayhead();
    void connectMouse(BoardView* view);
    void press(Cell cell, void (Tool::*use)(Cell));
    void startRace(std::optional<Cell> start);
    void runFrame(double milliseconds);
    Stage composeStage();
    void refreshPanels();
    void refreshPlayhead();
    void refreshCode();
    void refreshNightBar(const State& state);

    PageParts parts_;
    Subject subject_;
    ChaserInspector inspector_{[this] { refresh(); }};
    RaceRunner race_;
    CaptionLine captionLine_;
    bool showsChasePanel_ = false;
    Overlays panelOverlays_; // that came on with the panel, and go with it

    StatusDisplay* status_;
    BoardView* view_;
    QVBoxLayout* column_;
    QHBoxLayout* middle_;
    QWidget* sidePanel_ = nullptr;
    ChasePanel* chasePanel_ = nullptr; // made when first needed
    NightBar* nightBar_ = nullptr;     // the same
    QWidget* cover_ = nullptr;
    ControlBar* controls_;
    ControlBar* playheadControls_;
    CodeButton* codeButton_;
};

} // namespace gridchase
