#pragma once

#include "ui/settings/actions.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QSlider;

namespace gridchase {

// A timeline between buttons. Each page adds the ones that it has a use for, from left to right.
class ControlBar : public QWidget {
    Q_OBJECT

public:
    struct Span {
        int first = 0;
        int last = 0;
        int shown = 0;
        int step = 1;
        bool isGrowing = false;
    };

    explicit ControlBar(Actions& actions);

    // A test that is left out always holds.
    struct Showing {
        Actions::Test applies;
        Actions::Test isWanted; // if not, it keeps its place, so that nothing moves when it comes
    };

    void addButton(Action action, const QString& shortText = {}, const Showing& showing = {});
    void addTimeline(const Showing& showing = {});
    void addSpeed(const Showing& showing = {});

    bool isScrubbing() const;
    void refresh(const Span& span, int speedPercent = 100);

signals:
    void scrubBegan();
    void scrubbed(int moment);
    void speedChosen(int percent);

private:
    struct Control {
        QWidget* widget;
        Showing showing;
    };

    void add(QWidget* widget, const Showing& showing);

    Actions& actions_;
    QHBoxLayout* row_;
    QList<Control> controls_;
    QSlider* timeline_;
    QComboBox* speed_ = nullptr;
    int last_ = 0;
};

} // namespace gridchase
