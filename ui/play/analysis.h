#pragma once

#include "core/session/outlook.h"
#include "ui/play/play.h"

#include <QThreadPool>

#include <atomic>

namespace gridchase {

// What the editor says of a drawing.
struct MapCheck {
    QList<Cell> outOfReach;
    std::optional<Plan> puzzle; // if it has a cat, an exit and chasers
};

// Searches the puzzle or the drawing after each change, on a thread of its own.
class Analysis : public QObject {
    Q_OBJECT

public:
    explicit Analysis(Play& play);
    ~Analysis() override;

    bool isSearching() const { return isSearching_; }
    // True if the player is waiting for the search.
    bool isAwaited() const { return isSearching_ && wish_ != Wish::None; }
    void cancel();

    // Nothing while the search is on.
    const std::optional<Outlook>& outlook() const { return outlook_; }
    const std::optional<MapCheck>& mapCheck() const { return mapCheck_; }

    void askForHint() { ask(Wish::Hint); }
    void askForSolution() { ask(Wish::Solution); }
    std::optional<Move> hint() const { return hint_; }

signals:
    void changed();
    void failed(const QString& why);

private:
    enum class Wish : std::uint8_t { None, Hint, Solution };

    // Runs in the background, and gives what is then to be done on the main thread.
    using Search = std::function<std::function<void()>(const Cancelled&)>;

    void follow();
    void searchPuzzle();
    void checkDrawing(const Map& map);
    void launch(const Search& search);
    void ask(Wish wish);
    void grantWish();

    Play& play_;
    int revision_ = -1;
    std::optional<Map> checkedMap_;
    std::optional<Outlook> outlook_;
    std::optional<MapCheck> mapCheck_;
    std::optional<Move> hint_;
    Wish wish_ = Wish::None;
    bool isSearching_ = false;
    bool wasCancelled_ = false;
    bool parWasSought_ = false;
    std::atomic_int currentSearch_ = 0;
    QThreadPool worker_;
};

} // namespace gridchase
