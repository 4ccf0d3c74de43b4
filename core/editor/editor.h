#pragma once

#include "core/editor/drawing.h"
#include "core/editor/patch.h"
#include "core/model/input.h"

namespace gridchase {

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
