#include "ui/messages/legends.h"

#include "core/base/text.h"
#include "core/search/student_search.h"
#include "ui/scene/search_layer.h"

namespace gridchase {
namespace {

QString describeEnd(Forecast::End end) {
    switch (end) {
    case Forecast::End::Catches: return Text::tr("arrives");
    case Forecast::End::Stuck: return Text::tr("stuck");
    case Forecast::End::StillGoing: break;
    }
    return Text::tr("still going");
}

QString unknownResult() {
    return QStringLiteral("?");
}

QString stepCaption(const Trace& trace, int moment) {
    return Text::tr("Step %1, cell %2").arg(moment).arg(describe(trace.expanded(moment))) +
           QStringLiteral(" · ") + trace.whyExpanded(moment);
}

} // namespace

QList<LegendKey> legendOf(const Stage& stage, const Theme& theme) {
    const bool isRace = !stage.race.runners.isEmpty();
    QList<LegendKey> legend;
    bool showsChasersLines = false;
    for (const OverlayInfo& info : overlayTable)
        if (stage.hasCat && stage.overlays.testFlag(info.overlay) &&
            info.appliesTo(stage.state.mode()) && (!isRace || info.overlay == Overlay::Heat)) {
            legend.append(
                {{}, Text::tr("%1: %2").arg(titleOf(info.action), Text::tr(info.legend))});
            showsChasersLines = showsChasersLines || info.needs == &Mode::hasChasers;
        }
    for (const Strategy* strategy : isRace ? aimingStrategies() : chaserKinds())
        if (isRace || (showsChasersLines &&
                       std::ranges::count(stage.state.chasers, strategy, &Chaser::strategy) > 0))
            legend.append(
                {theme.colourOf(strategy), Text::tr("%1: %2").arg(QLatin1String(strategy->name),
                                                                  Text::tr(strategy->summary))});
    return legend;
}

TextTable tableOf(const Race& race) {
    TextTable table;
    for (const Forecast& runner : race.runners)
        table.append(
            race.isOver ? QStringList{runner.strategy->name, QString::number(runner.steps()),
                                      describeLength(runner.length), describeEnd(runner.end)}
                        : QStringList{runner.strategy->name, unknownResult(), unknownResult(), {}});
    if (!table.isEmpty())
        table.prepend({{}, Text::tr("Steps"), Text::tr("Distance"), {}});
    return table;
}

QList<LegendKey> searchLegend() {
    return {
        {SearchColours::frontier, Text::tr("Frontier: reached, and waiting")},
        {SearchColours::closedLast, Text::tr("Closed: expanded early (pink) or late (violet)")},
        {SearchColours::way, Text::tr("The way to the latest cell")},
        {{},
         Text::tr(
             "Lines and arrows lead to a cell's parent. Close up, a cell shows g, its cost so far. "
             "With a heuristic it shows g and h, under the figure that it is ranked by.")}};
}

TextTable tableOf(const SearchDocument& document) {
    bool hasDiagonals = false; // as published lengths have
    TextTable table{{{}, Text::tr("Cost"), Text::tr("Expanded")}};
    for (int index = 0; index < document.searchCount(); ++index) {
        QStringList row{document.method(index).title(), unknownResult(), unknownResult()};
        if (const SearchMoment search = document.moment(index); document.isOver() && search.trace) {
            const std::optional<double> length = search.trace->length();
            const QString without =
                search.trace->refusal().isEmpty() ? Text::tr("no route") : QStringLiteral("–");
            row[1] = length ? describeLength(*length) : without;
            row[2] = QString::number(search.trace->expansions());
        }
        table.append(row);
        hasDiagonals = hasDiagonals || document.method(index).neighbours == Neighbours::Eight;
    }
    if (const std::optional<QString> length = document.publishedLength(); length && hasDiagonals)
        table.append({Text::tr("Published"),
                      document.isOver() ? describeLength(length->toDouble()) : unknownResult(),
                      {}});
    return table;
}

QString describe(const Method& method) {
    const Algorithm& algorithm = *method.algorithm;
    QStringList parts{method.title(),
                      Text::tr("%1: %2").arg(Text::tr("Neighbours"),
                                             method.neighbours == Neighbours::Four ? "4" : "8")};
    if (algorithm.estimates)
        parts.append(
            Text::tr("%1: %2").arg(Text::tr("Heuristic"), Text::tr(method.heuristic->title)));
    if (algorithm.addsEstimate)
        parts.append(Text::tr("%1: %2").arg(Text::tr("Weight"), QString::number(method.weight())));
    return parts.join(QStringLiteral(" · "));
}

QString captionOf(const SearchMoment& search, std::optional<Cell> pointer) {
    if (!search.trace)
        return Text::tr("Searching…");
    const Trace& trace = *search.trace;
    if (!trace.refusal().isEmpty())
        return trace.refusal();
    if (pointer && trace.problem().grid.contains(*pointer) &&
        trace.closedAt(*pointer) <= search.moment)
        return stepCaption(trace, trace.closedAt(*pointer));
    if (search.isOver() && trace.method().student)
        return search.moment > 0 && trace.method().student->wrongStep == search.moment
                   ? stepCaption(trace, search.moment)
                   : Text::tr("It has returned its answer.");
    if (search.isOver())
        return trace.path().isEmpty()
                   ? Text::tr("The frontier is empty, so there is no route.")
                   : Text::tr("The goal has come out of the frontier, which ends the search.");
    return search.moment > 0 ? stepCaption(trace, search.moment)
                             : Text::tr("Only the start is in the frontier.");
}

} // namespace gridchase
