#include "core/protocol/interpreter.h"

#include "core/base/error.h"
#include "core/formats/game_code.h"
#include "core/notation/input_text.h"
#include "core/protocol/state_line.h"
#include "core/rules/level.h"
#include "core/session/advice.h"

#include <QJsonDocument>

namespace gridchase {

Interpreter::Interpreter(Session session, Saver saver, Witness witness)
    : session_(std::move(session)), saver_(std::move(saver)), witness_(std::move(witness)) {}

QByteArray Interpreter::answer(const QString& line) {
    QJsonObject fields;
    try {
        fields = run(line);
    } catch (const Error& error) {
        fields = {{"error", error.message()}};
    }
    if (const std::optional<Input> taken = std::exchange(taken_, std::nullopt); taken && witness_)
        witness_(*taken);
    return stateLine(fields);
}

QJsonObject Interpreter::run(const QString& line) {
    if (line.size() > longestLine)
        throw Error(QStringLiteral("A command has at most %1 characters").arg(longestLine));
    if (line.contains(QChar::Null))
        throw Error(QStringLiteral("A command cannot hold a zero byte; send text as UTF-8"));
    const QString words = line.simplified().toLower();
    if (words == u"hint")
        return {{"hint", hint()}};
    if (words == u"code")
        return {{"code", gameCode(optionsOf(session_))}};
    if (const QStringView save = u"save "; words.startsWith(save))
        saver_(session_, line.trimmed().mid(save.size()).trimmed());
    else
        taken_ = submit(session_, parseInput(line, gridOf(session_).size())).taken;
    return {};
}

QString Interpreter::hint() {
    const Mode& mode = *optionsOf(session_).mode;
    if (!mode.isPuzzle())
        refuseIn(mode);
    Game& game = std::get<Game>(session_);
    requireInPlay(game.state());
    requireHints(game.state());
    const Plan plan = mode.solve(game.state(), {});
    if (plan.verdict == Plan::Verdict::Unknown)
        throw Error(QStringLiteral("unknown: the search reached its cap"));
    if (plan.moves.isEmpty())
        throw Error(QStringLiteral("This cannot be won from here"));
    if (!game.isAssisted())
        taken_ = game.submit(input::Assist{}).taken;
    return describe(commandFor(plan.moves.first()));
}

QByteArray Interpreter::stateLine(QJsonObject fields) {
    searchForPar(session_);
    QJsonObject line = stateFields(session_);
    for (auto field = fields.begin(); field != fields.end(); ++field)
        line.insert(field.key(), field.value());
    if (const Grid& grid = gridOf(session_); grid != std::exchange(reportedWalls_, grid))
        line.insert("walls", wallsField(grid));
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace gridchase
