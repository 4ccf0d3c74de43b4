#pragma once

#include "core/editor/drawing.h"
#include "core/model/input.h"
#include "core/model/map.h"

namespace gridchase {

// What turns the letters of one map into those of another. Its size follows the change, where a
// copy's would follow the map.
struct Patch {
    struct Run {
        Cell start;
        QByteArray letters; // to the right

        bool operator==(const Run&) const = default;
    };

    Size size; // afterwards; cells that are new start as wall
    QList<Run> runs;

    bool operator==(const Patch&) const = default;

    static Patch between(const Letters& from, const Letters& to);
    Letters appliedTo(Letters letters) const;
};

// A drawing with its history, and the one door to it. A drawing is work, so even a new board can
// be undone.
class Editor {
public:
    // A drawing that undo or redo leads to.
    struct Step {
        Drawing drawing; // without tiles and pieces
        Patch patch;     // which this makes from those of the step nearer the present

        bool operator==(const Step&) const = default;

        static Step between(const Letters& from, const Letters& to, Drawing drawing);
    };

    explicit Editor(const Options& options) : drawing_(startDrawing(options)) {}
    // In both lists the step nearest the present comes last.
    Editor(Drawing drawing, QList<Step> undoSteps, QList<Step> redoSteps);

    bool operator==(const Editor&) const = default;

    const Drawing& drawing() const { return drawing_; }
    const QList<Step>& undoSteps() const { return undoSteps_; }
    const QList<Step>& redoSteps() const { return redoSteps_; }

    // What is not possible now throws an Error and changes nothing.
    Outcome submit(const Input& input);

    int moment() const { return static_cast<int>(undoSteps_.size()); }
    int lastMoment() const { return moment() + static_cast<int>(redoSteps_.size()); }
    bool canUndo() const { return !undoSteps_.isEmpty(); }
    bool canRedo() const { return !redoSteps_.isEmpty(); }

private:
    template <class Change>
    void change(Change change);
    void push(const Drawing& next);
    void goTo(int wanted);

    Drawing drawing_;
    QList<Step> undoSteps_;
    QList<Step> redoSteps_;
};

} // namespace gridchase
