#pragma once

#include "core/formats/scenario.h"
#include "core/search/student_search.h"
#include "ui/play/transport.h"
#include "ui/scene/background_job.h"
#include "ui/scene/stage.h"

namespace gridchase {

// The goal as the cat, and the start as a hound.
Map mapOf(const Problem& problem);

// What the search view shows: a problem, one or two ways to search it, and how far they have come.
// Its board is a copy, so nothing done here reaches a game or a drawing.
class SearchDocument : public QObject {
    Q_OBJECT

public:
    static constexpr int mostSearches = 2;

    // What undo goes back to.
    struct Sheet {
        Problem problem;
        QString name;
        std::shared_ptr<const Scenario> scenario;
        int row = 0;                   // of the scenario
        std::optional<Problem> origin; // as the board that it was opened on gave it
        std::shared_ptr<const StudentSearch> student;
    };

    bool hasProblem() const { return !history_.isEmpty(); }
    // These need one.
    const Sheet& sheet() const { return history_[current_]; }
    const Problem& problem() const { return sheet().problem; }
    // None once the problem is no longer the scenario's own.
    std::optional<QString> publishedLength() const;

    // The cat is the goal, and the first chaser or else a far cell the start. A Berkeley layout
    // has a problem of its own. What was being done on that same board stays.
    void open(const State& board, const QString& name);
    void open(const Scenario& scenario);
    // Beside ours, and paused at its mistake. It is the first search until the problem is changed.
    void open(const StudentSearch& student);
    void openExample();
    void chooseRow(int row);
    // A drag is one step of the history, which its later changes amend.
    enum class Step : std::uint8_t { New, Amended };
    void change(const Problem& problem, Step step);
    bool canGo(int steps) const {
        return current_ + steps >= 0 && current_ + steps < history_.size();
    }
    void go(int steps);

    int searchCount() const { return isComparing_ ? mostSearches : 1; }
    Method method(int index) const;
    void setMethod(int index, const Method& method);
    void setComparing(bool isComparing);

    Playhead& playhead() { return playhead_; }
    const Playhead& playhead() const { return playhead_; }
    // It has no trace while a large one is being worked out.
    SearchMoment moment(int index) const;
    bool isSearching() const { return job_.isBusy(); }
    // Nothing gives the results away before this.
    bool isOver() const { return !isSearching() && playhead_.isAtEnd(); }

signals:
    void opened();
    void changed();

private:
    using Traces = std::array<std::shared_ptr<const Trace>, mostSearches>;
    enum class Then : std::uint8_t { Run, Wait, Stay, ShowEnd, ShowMistake };

    static constexpr double expansionsPerSecond = 14;
    static constexpr double longestSeconds = 12;

    void add(const Sheet& sheet);
    void begin(const Sheet& sheet);
    void follow();
    void search(Then then);
    void show(const Traces& traces);

    QList<Sheet> history_;
    qsizetype current_ = -1;
    std::array<Method, mostSearches> methods_{Method{&aStar}, Method{&dijkstra}};
    bool isComparing_ = false;
    Traces traces_;
    Playhead playhead_{expansionsPerSecond, longestSeconds};
    Then then_ = Then::Run;
    BackgroundJob job_;
};

} // namespace gridchase
