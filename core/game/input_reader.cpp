#include "core/base/parsing.h"
#include "core/game/input_text.h"
#include "core/game/map_header.h"
#include "core/night/charm.h"
#include "core/night/run.h"
#include "core/strategies/strategy.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridchase {
namespace {

// The inputs that have no arguments are known by the word that describe() gives them.
std::optional<Input> plainInput(const QString& word) {
    static const auto known = [] {
        QHash<QString, Input> inputs;
        for (const Input& input : std::initializer_list<Input>{
                 command::Release{}, command::SkipTurn{}, command::NextLife{}, command::DropFence{},
                 command::CallWave{}, command::Say{}, edit::SetPoint{Endpoint::First},
                 edit::SetPoint{Endpoint::Second}, edit::DrawLine{}, edit::Clear{},
                 input::Continue{}, input::NewBoard{}, input::Retry{}, input::Undo{}, input::Redo{},
                 input::Assist{}})
            inputs.insert(describe(input), input);
        for (const Direction direction : directions)
            inputs.insert(nameOf(direction), command::Tap{direction});
        return inputs;
    }();
    const auto found = known.find(word);
    return found != known.end() ? std::optional(*found) : std::nullopt;
}

// The words after the verb, in lower case.
struct Arguments {
    QStringList words;
    Size board;

    Cell cellAt(int index) const { return parseCell(words[index], words[index + 1], board); }
};

input::SetOptions parseOptions(const QStringList& words) {
    enum class Option : std::uint8_t { Level, Rats, Seed, Size, Chasers, Planks, Goal };
    input::SetOptions set;
    for (int index = 0; index < words.size(); index += 2) {
        const QString& value = words[index + 1];
        const bool isUsual = value == u"usual";
        switch (static_cast<Option>(
            parseChoice(Text::tr("the option"), words[index],
                        {"level", "rats", "seed", "size", "chasers", "planks", "goal"}))) {
        case Option::Level: set.level = parseLevel(value); break;
        case Option::Rats: set.rats = parseRats(value); break;
        case Option::Seed: set.seed = parseSeed(value); break;
        case Option::Size:
            set.size.emplace(isUsual ? std::nullopt : std::optional(parseSize(value)));
            break;
        case Option::Chasers:
            set.chasers = isUsual ? StrategyList{} : parseStrategies(value);
            break;
        case Option::Planks: set.planks = parsePlanks(value); break;
        case Option::Goal: set.goal = parseGoal(value); break;
        }
    }
    return set;
}

// A letter, for chasers perhaps a strategy, and then the cells.
std::optional<Input> parseStroke(const Arguments& arguments) {
    const QStringList& words = arguments.words;
    const std::optional<Paint> paint =
        words[0].size() == 1 ? paintOf(words[0][0].toUpper().toLatin1()) : std::nullopt;
    const bool namesStrategy = words.size() % 2 == 0;
    if (!paint || (namesStrategy && *paint != Paint(Piece::Chaser)))
        return std::nullopt;
    edit::Stroke stroke{
        *paint, {}, namesStrategy ? parseStrategy(words[1], strategies()) : nullptr};
    for (int index = namesStrategy ? 2 : 1; index < words.size(); index += 2)
        stroke.through.append(arguments.cellAt(index));
    return stroke;
}

// Its lines as a JSON list.
std::optional<Input> parseHeader(const QString& text) {
    const QJsonDocument lines = QJsonDocument::fromJson(text.toUtf8());
    if (!lines.isArray())
        return std::nullopt;
    HeaderReader reader;
    for (const auto& line : lines.array())
        reader.read(line.toString());
    return edit::SetHeader{reader.header()};
}

command::Say parseCaption(const QString& text) {
    if (text.size() > limits::caption)
        throw Error(Text::tr("“%1” has at most %2 characters").arg("say").arg(limits::caption));
    return {oneLine(text)};
}

std::optional<Input> parseMark(const Arguments& arguments) {
    const QStringList& words = arguments.words;
    if (words == QStringList{"off"})
        return command::Mark{};
    if (words.size() % 2 == 0)
        return std::nullopt;
    command::Mark mark{parseColour(words[0]), {}};
    for (int index = 1; index < words.size(); index += 2)
        mark.cells.append(arguments.cellAt(index));
    return mark;
}

std::optional<Input> parseValues(const Arguments& arguments) {
    constexpr int wordsOfOne = 4;
    const QStringList& words = arguments.words;
    command::SetValues set;
    if (words == QStringList{"off"})
        return set;
    if (words.size() % wordsOfOne != 0)
        return std::nullopt;
    for (int index = 0; index < words.size(); index += wordsOfOne)
        set.values.append(parseValue(arguments.cellAt(index), words[index + 2], words[index + 3]));
    return set;
}

std::optional<Input> parsePlayInput(const QString& verb, const Arguments& arguments) {
    const QStringList& words = arguments.words;
    if (const auto way = directionNamed(words[0]); verb == u"hold" && words.size() == 1 && way)
        return command::Hold{*way};
    if (verb == u"wait" && words.size() == 1)
        return input::Advance{parseInt("wait", words[0], 0, limits::waitMs)};
    if (verb == u"line" && words.size() == 4)
        return command::Line{arguments.cellAt(0), arguments.cellAt(2)};
    if (verb == u"pick" && words.size() == 1)
        return command::Pick{parseCharm(words[0])};
    if (verb == u"continue" && words.size() == 1)
        return input::Continue{parseInt("continue", words[0], 1, boardsOnOffer) - 1};
    if (verb == u"rewind" && words.size() == 1)
        return input::Rewind{parseInt("rewind", words[0], 0, limits::counter)};
    if (verb == u"set" && words.size() % 2 == 0)
        return parseOptions(words);
    if (verb == u"new" && words.size() == 1)
        return input::NewBoard{parseSeed(words[0])};
    if (verb == u"chaser" && words.size() == 3)
        return command::ChaserStep{
            parseInt("chaser", words[0], 0, limits::chasers - 1),
            {parseInt("dx", words[1], -1, 1), parseInt("dy", words[2], -1, 1)}};
    if (verb == u"mark")
        return parseMark(arguments);
    if (verb == u"value")
        return parseValues(arguments);
    return std::nullopt;
}

std::optional<Input> parseEdit(const QString& verb, const Arguments& arguments) {
    const QStringList& words = arguments.words;
    if (verb == u"brush" && words.size() == 2)
        return edit::MoveBrush{arguments.cellAt(0)};
    if ((verb == u"point1" || verb == u"point2") && words.size() == 2)
        return edit::SetPoint{verb == u"point1" ? Endpoint::First : Endpoint::Second,
                              arguments.cellAt(0)};
    if (verb == u"first" && words.size() == 1)
        return edit::IncludeFirstPoint{parseSwitch("first", words[0])};
    if (verb == u"resize" && words.size() == 2)
        return edit::Resize{{parseInt("width", words[0], 1, limits::side),
                             parseInt("height", words[1], 1, limits::side)}};
    if (verb == u"paint" && words.size() >= 3)
        return parseStroke(arguments);
    return std::nullopt;
}

} // namespace

Input parseInput(const QString& line, Size board) {
    Arguments arguments{line.simplified().toLower().split(u' '), board};
    const QString verb = arguments.words.takeFirst();
    std::optional<Input> input;
    if (arguments.words.isEmpty())
        input = plainInput(verb);
    else if (verb == u"header")
        input = parseHeader(line.trimmed().mid(verb.size()));
    else if (verb == u"say")
        input = parseCaption(line.simplified().section(u' ', 1));
    else if (input = parsePlayInput(verb, arguments); !input)
        input = parseEdit(verb, arguments);
    if (!input)
        throw Error(Text::tr("“%1” is not a command, or has the wrong arguments")
                        .arg(excerpt(line.trimmed())));
    return *input;
}

} // namespace gridchase
