#include "ui/tools/wave_tool.h"

namespace gridchase {

void WaveTool::setWaves(const QList<Wave>& waves) {
    MapHeader header = document_.drawing().map.header;
    if (std::exchange(header.waves, waves) != waves)
        document_.submit(edit::SetHeader{header});
}

int WaveTool::holeCount() const {
    return static_cast<int>(document_.drawing().map.cellsOf(Role::Hole).size());
}

// An undo may have taken the selected group away.
std::optional<WaveTool::Selection> WaveTool::selection() const {
    if (waves().isEmpty())
        return std::nullopt;
    const int wave = std::min(selection_.wave, static_cast<int>(waves().size()) - 1);
    return Selection{wave, std::min(selection_.group, static_cast<int>(waves()[wave].size()) - 1)};
}

void WaveTool::press(Cell cell) {
    const qsizetype hole = document_.drawing().map.cellsOf(Role::Hole).indexOf(cell);
    const std::optional<Selection> selected = selection();
    if (!selected)
        throw Error(Text::tr("Add a wave first"));
    if (hole < 0)
        throw Error(Text::tr("That is not a rat hole"));
    QList<Wave> changed = waves();
    changed[selected->wave][selected->group].hole = static_cast<int>(hole) + 1;
    setWaves(changed);
}

// The scene draws the route of the wave that is coming, so the selected one is made to be that.
void WaveTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    RoundupState& roundup = stage.state.roundup.value();
    const int holes = holeCount();
    const std::optional<Selection> selected = selection();
    Wave coming;
    for (int hole = 1; hole <= holes; ++hole) {
        int rats = 0;
        for (const RatGroup& group : selected ? waves()[selected->wave] : Wave()) {
            if (group.hole > 0 && (group.hole - 1) % holes + 1 != hole)
                continue;
            coming.append({group.count, group.kind, hole});
            rats += group.hole > 0 || holes == 1 ? group.count : 0;
        }
        const QString name = Text::tr("Hole %1").arg(hole);
        stage.highlights.tags.append(
            {roundup.holes[hole - 1], rats > 0 ? name + QStringLiteral(" ×%1").arg(rats) : name});
    }
    if (std::max(stage.state.grid.width(), stage.state.grid.height()) <= limits::roundupSide)
        roundup.waves = {coming};
    stage.highlights.pointer = pointer;
}

} // namespace gridchase
