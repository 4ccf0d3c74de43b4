#pragma once

#include "core/grid/route_cache.h"
#include "core/model/state.h"
#include "core/rules/timed_rules.h"
#include "ui/scene/background_job.h"

namespace gridchase {

// All that one chaser's thinking depends on, as a value that another thread can be given.
struct ChaseQuestion {
    const Strategy* strategy; // its own
    const Strategy* followed; // now, which may be a stand-in
    Grid grid;
    Position position;
    int self;

    bool operator==(const ChaseQuestion&) const = default;

    Chase chase(RouteCache& routes) const {
        return {.grid = grid,
                .position = position,
                .self = self,
                .routes = routes,
                .wantsWholeRoute = true};
    }
};

inline ChaseQuestion questionAbout(const State& state, int chaser) {
    const ChaserView view = viewOf(state, chaser);
    return {state.chasers[chaser].strategy, view.strategy, view.grid, state.position(), chaser};
}

// True if going over all its cells, or all its chasers' routes, can take longer than a frame.
inline bool isLargeBoard(const State& board) {
    constexpr Size largestQuickBoard{128, 128};
    constexpr int mostQuickChasers = 8;
    return board.grid.size().area() > largestQuickBoard.area() ||
           board.chasers.size() > mostQuickChasers;
}

// Keeps the reply to a question about routes up to date: at once if that is quick, and otherwise
// in the background, while the last reply stands. Work under way is finished first, or a running
// game would never get any reply.
template <class Question, class Reply>
class RouteWorker {
public:
    using Work = Reply (*)(const Question&, RouteCache&);

    RouteWorker(Work work, std::function<void()> onLateReply)
        : work_(work), onLateReply_(std::move(onLateReply)) {}

    const Reply& reply() const { return reply_; }
    bool isBehind() const { return job_.isBusy(); }
    // True once for each change of the reply.
    bool takeNews() { return std::exchange(hasNews_, false); }

    void ask(const Question& question, bool takesLong) {
        if (std::exchange(question_, question) == question)
            return;
        if (!takesLong) {
            job_.cancel();
            setReply(work_(question, routes_));
        } else if (!job_.isBusy()) {
            start(question);
        }
    }

    void forget() {
        job_.cancel();
        if (std::exchange(question_, std::nullopt))
            setReply({});
    }

private:
    void setReply(const Reply& reply) {
        reply_ = reply;
        hasNews_ = true;
    }

    void start(const Question& question) {
        job_.start([this, question](const Cancelled&) {
            return [this, question, reply = work_(question, backgroundRoutes_)] {
                setReply(reply);
                if (question_ && *question_ != question)
                    start(*question_);
                onLateReply_();
            };
        });
    }

    Work work_;
    std::function<void()> onLateReply_;
    std::optional<Question> question_; // the latest
    Reply reply_{};
    bool hasNews_ = false;
    RouteCache routes_;
    RouteCache backgroundRoutes_;
    BackgroundJob job_; // last, so that its thread ends before what it uses
};

} // namespace gridchase
