#include "core/protocol/request.h"

#include "core/base/bounds.h"
#include "core/base/parsing.h"
#include "core/game/input_text.h"
#include "core/protocol/state_fields.h"

namespace gridchase {
namespace {

struct Usage {
    const char* command;
    const char* meaning;
};

constexpr std::array usages{
    Usage{"step up|down|left|right|stay|auto", "One decision of the cat; time runs until its next"},
    Usage{"up|down|left|right", "Tap a key"},
    Usage{"hold DIRECTION", "Hold a key down"},
    Usage{"release", "Let it go"},
    Usage{"wait [MS]", "Spend a turn, or let this much time pass"},
    Usage{"line X1 Y1 X2 Y2", "Build a fence, lay a plank, or draw a wall"},
    Usage{"drop", "Drop a short fence behind the cat"},
    Usage{"chaser I DX DY", "The step of the remote chaser that is awaited"},
    Usage{"call", "In Night Watch: call the next wave early"},
    Usage{"pick NAME", "In Night Watch: take one of the charms on offer"},
    Usage{"continue [1|2]", "Go on to the next level or life, or to that one of next_boards"},
    Usage{"life", "The next life, and nothing else"},
    Usage{"new [SEED]", "Start over on a new board"},
    Usage{"retry", "Start the level reached again"},
    Usage{"set OPTION VALUE ...", "Start the level again with other settings"},
    Usage{"undo", "Take back a move or an edit"},
    Usage{"redo", "Make it again"},
    Usage{"rewind N", "Go to that tick or move"},
    Usage{"snapshot", "Keep the game as it is, and answer with an id"},
    Usage{"restore ID", "Go back to that snapshot"},
    Usage{"forget ID", "Let it go"},
    Usage{"copy", "Answer with the game as it is, for the Python kit to look ahead on"},
    Usage{"mark COLOUR|off [X Y ...]", "Paint cells, or wipe them"},
    Usage{"value off|X Y NUMBER WAY ...", "Show values and a policy on cells, or wipe them"},
    Usage{"say [TEXT]", "Set the caption"},
    Usage{"search NAME X1 Y1 X2 Y2 [4|8]",
          "Find a way with bfs, dfs, dijkstra, greedy, astar or jps"},
    Usage{"brief on|off", "Answer with only the fields that changed"},
    Usage{"state", "Answer with every field"},
    Usage{"help", "List the commands"},
    Usage{"hint", "The next command of a win, in a puzzle"},
    Usage{"assist", "Mark the run as assisted"},
    Usage{"code", "Answer with the game code"},
    Usage{"share", "Answer with a code that needs no map file"},
    Usage{"save FILE", "Save the game"},
    Usage{"brush X Y", "In Lines: move the brush"},
    Usage{"point1|point2 [X Y]", "In Lines: put that point at the brush, or there"},
    Usage{"draw", "In Lines: turn the line between the points into wall"},
    Usage{"first on|off", "In Lines: whether a line includes point 1"},
    Usage{"paint LETTER X Y ...", "In Lines: a stroke through these cells"},
    Usage{"resize W H", "In Lines: another size"},
    Usage{"clear", "In Lines: an empty map"},
    Usage{"header [LINE, ...]", "In Lines: replace the header, given as JSON"},
};

request::Step parseStep(const QString& word) {
    static const QStringList words = QStringList(directionNames.begin(), directionNames.end())
                                     << "stay"
                                     << "auto";
    const std::size_t index = parseChoice("step", word, words);
    if (index < directions.size())
        return {directions[index]};
    return {index == directions.size() ? std::optional(waitMove) : std::nullopt};
}

std::optional<Request> parseSearch(const QStringList& words, Size board) {
    constexpr int wordsWithoutNeighbours = 5;
    if (words.size() != wordsWithoutNeighbours && words.size() != wordsWithoutNeighbours + 1)
        return std::nullopt;
    const auto neighbours = static_cast<Neighbours>(
        parseChoice("neighbours", words.value(wordsWithoutNeighbours, "8"), {"4", "8"}));
    return request::Search{{parseAlgorithm(words[0]), neighbours},
                           parseCell(words[1], words[2], board),
                           parseCell(words[3], words[4], board)};
}

std::optional<Request> plainRequest(const QString& verb) {
    static const QHash<QString, Request> requests{
        {"snapshot", request::Snapshot{}}, {"state", request::ShowState{}},
        {"help", request::Help{}},         {"hint", request::Hint{}},
        {"code", request::Code{}},         {"share", request::Share{}},
        {"copy", request::Copy{}}};
    const auto found = requests.find(verb);
    return found != requests.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Request> requestWith(const QString& verb, const QString& rest, Size board) {
    const auto id = [&] { return parseInt(verb, rest, 1, std::numeric_limits<int>::max()); };
    if (verb == u"step")
        return parseStep(rest);
    if (verb == u"restore")
        return request::Restore{id()};
    if (verb == u"forget")
        return request::Forget{id()};
    if (verb == u"brief")
        return request::Brief{parseSwitch(verb, rest)};
    if (verb == u"search")
        return parseSearch(rest.simplified().split(u' '), board);
    if (verb == u"save")
        return request::Save{rest};
    return std::nullopt;
}

} // namespace

Request parseRequest(const QString& line, Size board) {
    if (line.size() > longestRequest)
        throw Error(QStringLiteral("A command has at most %1 characters").arg(longestRequest));
    if (line.contains(QChar::Null))
        throw Error(QStringLiteral("A command cannot hold a zero byte; send text as UTF-8"));
    const QString words = line.trimmed();
    const qsizetype gap =
        std::ranges::find_if(words, [](QChar letter) { return letter.isSpace(); }) - words.begin();
    const QString verb = words.left(gap).toLower();
    const QString rest = words.mid(gap).trimmed();
    const std::optional<Request> request =
        rest.isEmpty() ? plainRequest(verb) : requestWith(verb, rest, board);
    return request ? *request : parseInput(line, board);
}

QJsonArray helpField() {
    return listed(usages, [](const Usage& usage) {
        return QJsonObject{{"command", usage.command}, {"meaning", usage.meaning}};
    });
}

} // namespace gridchase
