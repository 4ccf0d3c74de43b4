#include "app/command_line.h"

#include "core/base/parsing.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/files.h"
#include "core/formats/game_code.h"
#include "core/formats/map_file.h"
#include "core/formats/saved_game.h"
#include "core/formats/search_file.h"
#include "core/modes/modes.h"
#include "core/packs/pack_library.h"
#include "core/rules/chasers.h"
#include "core/rules/placement.h"
#include "core/strategies/strategy.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace gridchase {
namespace {

QList<QCommandLineOption> boardOptions() {
    return {
        {"mode",
         QStringLiteral("One of %1. The default is %2.")
             .arg(namesIn(modes()).join(", "), defaultMode().name),
         "NAME"},
        {"map", "Play on a .grid, Berkeley .lay or Moving AI .map file, or on a map from --list.",
         "FILE"},
        {"seed", QStringLiteral("Decides the board: 0 to %1.").arg(limits::seed), "N"},
        {"level", QStringLiteral("Start at this level: 1 to %1.").arg(limits::level), "N"},
        {"rats", QStringLiteral("The number of rats: 1 to %1.").arg(limits::rats), "N"},
        {"size", "The size of a generated board, such as 31x21.", "WxH"},
        {"chaser",
         QStringLiteral("One name for each chaser, from %1. Or none.")
             .arg(namesIn(chaserKinds()).join(u',')),
         "NAME[,NAME...]"},
        {"planks", QStringLiteral("Planks to lay in Pursuit: 0 to %1.").arg(limits::planks), "N"},
        {"goal", "What wins in Pursuit: exit, or fish for every fish and then the exit.", "NAME"},
        {"tier", QStringLiteral("The difficulty of Night Watch: 1 to %1.").arg(highestTier), "N"},
        {"cat", "The cat of Night Watch: ginger, soot, marble or duchess.", "NAME"},
        {"rules", "The revision of the rules. The default is the newest.", "N"},
        {"code", "Play the board that a game code or a level code stands for.", "CODE"},
    };
}

// QApplication reads these itself, and a session manager passes some of them unasked.
QList<QCommandLineOption> qtOptions() {
    const QStringList switches{"reverse", "widgetcount", "nograb", "dograb"};
    const QString withValues =
        "platform platformpluginpath platformtheme plugin session display stylesheet name visual "
        "geometry qwindowgeometry title qwindowtitle icon qwindowicon qmljsdebugger";
    QList<QCommandLineOption> options{QCommandLineOption(switches),
                                      {withValues.split(u' '), {}, "VALUE"},
                                      {"style", {}, "STYLE"}};
    for (QCommandLineOption& option : options)
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    return options;
}

QString listOfMaps() {
    QString text;
    for (const Map& map : bundledMaps())
        text += QStringLiteral("%1 %2 %3\n")
                    .arg(shortNameOf(map), -12)
                    .arg(map.header.mode->name, -8)
                    .arg(map.header.title);
    return text;
}

// The files that are named, each under the option that it is for.
struct Files {
    QString map;
    QString load;
    QString replay;
    QString record;
    QString picture;
    QString scenario;
    QString pack;
    QString search;
};

Files filesFrom(const QCommandLineParser& parser) {
    for (const char* option : {"map", "load", "replay", "record", "picture", "scen"})
        if (parser.isSet(option) && parser.value(option).isEmpty())
            throw Error(QStringLiteral("--%1 needs the name of a file").arg(option));
    Files files{parser.value("map"),    parser.value("load"),    parser.value("replay"),
                parser.value("record"), parser.value("picture"), parser.value("scen")};
    for (const QString& path : parser.positionalArguments()) {
        if (path.isEmpty() ||
            !(files.map + files.load + files.replay + files.scenario + files.pack + files.search)
                 .isEmpty())
            throw Error(QStringLiteral("unexpected argument “%1”: one file can be opened")
                            .arg(excerpt(path)));
        switch (kindOfFile(path)) {
        case FileKind::Map: files.map = path; break;
        case FileKind::SavedGame: files.load = path; break;
        case FileKind::Recording: files.replay = path; break;
        case FileKind::Scenario: files.scenario = path; break;
        case FileKind::Search: files.search = path; break;
        // `gridchase pocket` has always meant our map, even beside a folder of that name.
        case FileKind::LevelPack:
            (bundledMapNamed(path) != nullptr ? files.map : files.pack) = path;
            break;
        }
    }
    for (const char* option : {"record", "picture"})
        for (const QString& source : {files.map, files.load, files.replay})
            if (QFileInfo::exists(source) && QFileInfo(source) == QFileInfo(parser.value(option)))
                throw Error(
                    QStringLiteral("--%1 would replace %2").arg(option, describePath(source)));
    return files;
}

// The first that is set, of these and the options of a board.
std::optional<QString> boardOptionOr(const QCommandLineParser& parser, QStringList names,
                                     const QString& allowed = {}) {
    for (const QCommandLineOption& option : boardOptions())
        names.append(option.names().first());
    for (const QString& name : std::as_const(names))
        if (parser.isSet(name) && name != allowed)
            return name;
    return std::nullopt;
}

void requireNoBoardOptions(const QCommandLineParser& parser, const Files& files) {
    if (files.replay.isEmpty()) {
        if (const auto name = boardOptionOr(parser, {}))
            throw Error(
                QStringLiteral("--load cannot go with --%1: a saved game has its own options")
                    .arg(*name));
    } else if (const auto name = boardOptionOr(parser, {"load", "record", "watch"})) {
        throw Error(QStringLiteral("--replay cannot go with --%1: a recording is played as it is")
                        .arg(*name));
    }
}

// A map's header gives way to a code, and both to the other options.
Options optionsFrom(const QCommandLineParser& parser, const QString& mapName,
                    Arguments& arguments) {
    Options options{.mode = &defaultMode(), .seed = freshSeed()};
    const Map* bundled = QFileInfo(mapName).isFile() ? nullptr : bundledMapNamed(mapName);
    if (bundled != nullptr) {
        options = bundledOptions(*bundled);
    } else if (!mapName.isEmpty()) {
        options = onMap(options, loadMap(mapName, &arguments.notices));
        arguments.mapPath = mapName;
        // Programs rely on the usual mode, but a player expects the game that the pieces are for.
        if (!arguments.headless && !arguments.watches && arguments.picturePath.isEmpty())
            options.mode = withModeNamed(*options.map).header.mode;
    }
    if (const std::optional<Map> map = options.map; parser.isSet("code")) {
        options = parseGameCode(parser.value("code"), map);
        options.map = map ? map : options.map;
    }
    const auto take = [&](const char* name, auto& field, auto parse) {
        if (parser.isSet(name))
            field = parse(parser.value(name));
    };
    const bool asksForPuzzle = parser.isSet("planks") || parser.isSet("goal");
    if (asksForPuzzle)
        options.mode = &chasePuzzleMode();
    const bool asksForNight = parser.isSet("tier") || parser.isSet("cat");
    if (asksForNight && !parser.isSet("code"))
        options.mode = &nightMode;
    take("mode", options.mode, parseMode);
    if (options.mode->isDaily && !parser.isSet("code"))
        options.seed = newSeedFor(*options.mode);
    take("seed", options.seed, parseSeed);
    take("level", options.level, parseLevel);
    take("rats", options.rats, parseRats);
    take("size", options.size, parseSize);
    take("chaser", options.chasers, [](const QString& names) { return parseStrategies(names); });
    take("planks", options.planks, parsePlanks);
    take("goal", options.goal, parseGoal);
    take("tier", options.tier, parseTier);
    take("cat", options.cat, parseCat);
    take("rules", options.revision, parseRevision);
    if (asksForNight && options.mode != &nightMode)
        throw Error(QStringLiteral("--tier and --cat go only with --mode %1").arg(nightMode.name));
    if (asksForPuzzle && !options.mode->isChasePuzzle())
        throw Error(QStringLiteral("--planks and --goal go only with --mode %1")
                        .arg(chasePuzzleMode().name));
    return options;
}

Arguments scenarioArguments(const QCommandLineParser& parser, const Files& files) {
    if (const auto name =
            boardOptionOr(parser, {"load", "replay", "record", "picture", "watch"}, "map"))
        throw Error(QStringLiteral("a scenario cannot go with --%1").arg(*name));
    if (parser.isSet("headless") && !parser.isSet("scen"))
        throw Error(QStringLiteral("%1 is a scenario, which --scen runs")
                        .arg(describePath(files.scenario)));
    const Algorithm* search =
        parser.isSet("search") ? parseAlgorithm(parser.value("search")) : &jumpPoint;
    return {.choosesStyle = parser.isSet("style"),
            .scenarioPath = files.scenario,
            .scenario = loadScenario(files.scenario, files.map),
            .search = parser.isSet("scen") ? search : nullptr};
}

Arguments argumentsFrom(const QCommandLineParser& parser) {
    const Files files = filesFrom(parser);
    if (parser.isSet("search") && !parser.isSet("scen"))
        throw Error(QStringLiteral("--search goes only with --scen"));
    if (!files.scenario.isEmpty())
        return scenarioArguments(parser, files);
    if (!files.search.isEmpty()) {
        if (const auto name = boardOptionOr(parser, {"headless", "watch", "picture", "record"}))
            throw Error(QStringLiteral("a search cannot go with --%1").arg(*name));
        return {.choosesStyle = parser.isSet("style"),
                .studentSearch = loadStudentSearch(files.search)};
    }
    if (!files.pack.isEmpty()) {
        if (const auto name = boardOptionOr(parser, {"headless", "watch", "picture"}))
            throw Error(QStringLiteral("%1 is a folder, and a level pack cannot go with --%2")
                            .arg(describePath(files.pack), *name));
        return {.choosesStyle = parser.isSet("style"),
                .recordPath = files.record,
                .packFolder = PackLibrary().read(files.pack).id};
    }
    Arguments arguments{.headless = parser.isSet("headless"),
                        .watches = parser.isSet("watch"),
                        .choosesStyle = parser.isSet("style"),
                        .recordPath = files.record,
                        .replayPath = files.replay,
                        .picturePath = files.picture};
    if (!files.load.isEmpty() || !files.replay.isEmpty()) {
        requireNoBoardOptions(parser, files);
        if (!files.load.isEmpty())
            arguments.session = loadPlayersGame(files.load);
        return arguments;
    }
    if (arguments.headless || arguments.watches || !files.map.isEmpty() ||
        boardOptionOr(parser, {"picture"}))
        arguments.session = startSession(optionsFrom(parser, files.map, arguments));
    if (const Game* game = arguments.session ? std::get_if<Game>(&*arguments.session) : nullptr)
        arguments.notices += noticeOfPreyOutOfReach(game->state());
    return arguments;
}

void requireFittingOptions(const Arguments& arguments) {
    const bool draws = !arguments.picturePath.isEmpty();
    if (arguments.watches && (arguments.headless || draws))
        throw Error(QStringLiteral("--watch cannot go with --%1: it opens the window")
                        .arg(draws ? "picture" : "headless"));
    if (draws && !arguments.headless && !arguments.recordPath.isEmpty())
        throw Error(QStringLiteral("--picture goes with --record only in --headless play"));
    const Game* game = arguments.session ? std::get_if<Game>(&*arguments.session) : nullptr;
    if (arguments.watches && game == nullptr)
        throw Error(QStringLiteral("--watch needs a game, and Lines is the editor"));
    if (game != nullptr && !arguments.watches && !arguments.headless && !draws)
        requireNoRemoteChaser(game->state());
}

} // namespace

Arguments parseCommandLine(const QStringList& words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Play a cat on a grid: eat rats, dodge chasers, build fences.");
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions(boardOptions() + qtOptions());
    parser.addOptions(
        {{"load", "Go on with a saved game.", "FILE"},
         {"record", "Write a recording while the game is played.", "FILE"},
         {"replay", "Watch a recording, or with --headless print its final state.", "FILE"},
         {"headless", "Play through standard input and output, with no window."},
         {"watch", "The same, in the window and in real time."},
         {"picture", "Write a PNG of the board, or of where a recording or headless play ends.",
          "FILE"},
         {"scen", "Run the problems of a Moving AI scenario, and print a CSV.", "FILE"},
         {"search",
          QStringLiteral("For --scen: one of %1. The default is %2.")
              .arg(namesIn(algorithms()).join(", "), jumpPoint.name),
          "NAME"},
         {"list", "List the maps that come with the game."},
         {{"h", "help"}, "Show this help."},
         {{"v", "version"}, "Show the version."}});
    parser.addPositionalArgument(
        "FILE",
        "A map, saved game, recording, scenario or search to open, or a folder of "
        "maps to play as a level pack.",
        "[FILE]");
    if (!parser.parse(words))
        throw Error(oneLine(parser.errorText()));
    if (parser.isSet("help"))
        return {parser.helpText()};
    if (parser.isSet("version"))
        return {QStringLiteral("gridchase " GRIDCHASE_VERSION "\n")};
    if (parser.isSet("list"))
        return {listOfMaps()};
    Arguments arguments = argumentsFrom(parser);
    requireFittingOptions(arguments);
    return arguments;
}

} // namespace gridchase
