#include "app/command_line.h"

#include "core/error.h"
#include "core/formats/game_code.h"
#include "core/formats/map_file.h"
#include "core/formats/saved_game.h"
#include "core/strategies/strategy.h"

#include <QCommandLineParser>

namespace gridchase {
namespace {

QList<QCommandLineOption> boardOptions() {
    QStringList modeNames;
    for (const Mode* mode : modes())
        modeNames.append(mode->name);
    const QString chaserNames = describe(Pack(strategies().begin(), strategies().end()));
    return {
        {"mode", QStringLiteral("One of %1. The first is the default.").arg(modeNames.join(", ")),
         "NAME"},
        {"map", "Play on a .grid, Berkeley .lay or Moving AI .map file.", "FILE"},
        {"seed", QStringLiteral("Decides the board: 0 to %1.").arg(limits::seed), "N"},
        {"level", QStringLiteral("Start at this level: 1 to %1.").arg(limits::level), "N"},
        {"rats", QStringLiteral("The number of rats: 1 to %1.").arg(limits::rats), "N"},
        {"size", "The size of a generated board, such as 31x21.", "WxH"},
        {"chaser", QStringLiteral("One name for each chaser, from %1.").arg(chaserNames),
         "NAME[,NAME...]"},
        {"code", "Play the board that a game code stands for.", "CODE"},
    };
}

Options optionsFrom(const QCommandLineParser& parser) {
    Options options{.mode = modes().front(), .seed = freshSeed()};
    const auto map = parser.isSet("map") ? loadMap(parser.value("map")) : std::optional<Map>();
    if (parser.isSet("code"))
        options = parseGameCode(parser.value("code"), map);
    if (map)
        options.map = map;
    const auto take = [&](const char* name, auto& field, auto parse) {
        if (parser.isSet(name))
            field = parse(parser.value(name));
    };
    take("mode", options.mode, parseMode);
    take("seed", options.seed, parseSeed);
    take("level", options.level, parseLevel);
    take("rats", options.rats, parseRats);
    take("size", options.size, parseSize);
    take("chaser", options.chasers, parsePack);
    return options;
}

} // namespace

Request parseCommandLine(const QStringList& arguments) {
    const QList<QCommandLineOption> board = boardOptions();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Play a cat on a grid: eat rats, dodge chasers, build fences.");
    parser.addOptions(board);
    parser.addOptions({{"load", "Go on with a saved game.", "FILE"},
                       {"headless", "Play through standard input and output, with no window."},
                       {{"h", "help"}, "Show this help."},
                       {{"v", "version"}, "Show the version."}});
    if (!parser.parse(arguments))
        throw Error(oneLine(parser.errorText()));
    for (const char* option : {"map", "load"})
        if (parser.isSet(option) && parser.value(option).isEmpty())
            throw Error(QStringLiteral("--%1 needs the name of a file").arg(option));
    if (!parser.positionalArguments().isEmpty())
        throw Error(QStringLiteral("unexpected argument “%1”; a map goes after --map")
                        .arg(excerpt(parser.positionalArguments().first())));

    Request request{.headless = parser.isSet("headless"),
                    .mapPath = parser.value("map"),
                    .isLoaded = parser.isSet("load")};
    const auto given = std::ranges::find_if(
        board, [&](const QCommandLineOption& option) { return parser.isSet(option); });
    if (parser.isSet("help"))
        request.textToPrint = parser.helpText();
    else if (parser.isSet("version"))
        request.textToPrint = QStringLiteral("gridchase " GRIDCHASE_VERSION "\n");
    else if (request.isLoaded && given != board.end())
        throw Error(QStringLiteral("--load cannot go with --%1: a saved game has its own options")
                        .arg(given->names().first()));
    else if (request.isLoaded)
        request.game.emplace(loadGame(parser.value("load")));
    else if (request.headless || given != board.end())
        request.game.emplace(optionsFrom(parser));
    return request;
}

} // namespace gridchase
