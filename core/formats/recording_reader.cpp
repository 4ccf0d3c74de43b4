#include "core/base/parsing.h"
#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/game/input_text.h"
#include "core/modes/modes.h"
#include "core/strategies/strategy.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace gridchase {
namespace {

// Its message names the file and the line already.
class LocatedError : public Error {
public:
    using Error::Error;
};

template <class Work>
auto atLine(const QString& path, int number, Work work) {
    try {
        return work();
    } catch (const LocatedError&) {
        throw;
    } catch (const Error& error) {
        throw LocatedError(describeAtLine(path, number, error));
    }
}

// Calls `use` with each line that is no comment and not blank, until it gives false.
template <class Use>
void forEachLine(const QString& text, const QString& path, Use use) {
    int number = 0;
    for (const QStringView whole : qTokenize(text, u'\n')) {
        const QStringView line = whole.trimmed();
        ++number;
        if (!line.isEmpty() && !line.startsWith(u';') &&
            !atLine(path, number, [&] { return use(line.toString(), number); }))
            return;
    }
}

// The lines before the inputs.
class HeadReader {
public:
    // False for a line that is no part of it.
    bool read(const QString& line, int number) {
        static const QRegularExpression keyed(R"(^(?!say\s)[\w-]+\s*:)",
                                              QRegularExpression::CaseInsensitiveOption);
        const QString key = line.section(u':', 0, 0).trimmed().toLower();
        const QString value = line.section(u':', 1).trimmed();
        if (keys_.isEmpty())
            readVersion(key, value);
        else if (line.startsWith(u'|') && keys_.last() == u"map")
            addMapLine(line.mid(1), number);
        else if (keyed.match(line).hasMatch())
            readKey(key, value);
        else
            return false;
        return true;
    }

    Start finish(const QString& path) {
        if (keys_.isEmpty())
            refuseOtherFile();
        for (const char* key : {"rules", "mode", "seed"})
            if (!keys_.contains(key) && (!from_ || key == QLatin1String("rules")))
                throw Error(Text::tr("“%1” is missing or not valid").arg(key));
        if (from_)
            return *from_;
        try {
            if (keys_.contains("map"))
                options_.map.emplace(parseEmbeddedMap(mapLines_, path, firstMapLine_)).name =
                    mapName_;
        } catch (const Error& error) {
            throw LocatedError(error.message());
        }
        return options_;
    }

private:
    [[noreturn]] static void refuseOtherFile() {
        throw Error(Text::tr("it is not a “%1” file").arg(recordingSignature));
    }

    void readVersion(const QString& key, const QString& value) {
        if (key != QLatin1String(recordingSignature))
            refuseOtherFile();
        if (const int version = parseInt(key, value, 1, limits::counter);
            version > recordingVersion)
            throw Error(
                Text::tr("it is from a newer Gridchase (format version %1; this one reads %2)")
                    .arg(version)
                    .arg(recordingVersion));
        keys_.append(key);
    }

    void addMapLine(const QString& line, int number) {
        if (mapLines_.isEmpty())
            firstMapLine_ = number;
        if (mapLines_.size() == mostEmbeddedLines)
            throw Error(Text::tr("a side is over %1 cells").arg(limits::side));
        mapLines_.append(line);
    }

    void readKey(const QString& key, const QString& value) {
        enum class Key : std::uint8_t {
            Rules,
            Mode,
            Seed,
            Level,
            Rats,
            Size,
            Chasers,
            Planks,
            Goal,
            Tier,
            Cat,
            Map,
            From
        };
        if (keys_.contains(key))
            throw Error(Text::tr("“%1” is given twice").arg(key));
        keys_.append(key);
        switch (static_cast<Key>(
            parseChoice(Text::tr("the key"), key,
                        {"rules", "mode", "seed", "level", "rats", "size", "chasers", "planks",
                         "goal", "tier", "cat", "map", "from"}))) {
        case Key::Rules: options_.revision = parseRevision(value); break;
        case Key::Mode: options_.mode = parseMode(value); break;
        case Key::Seed: options_.seed = parseSeed(value); break;
        case Key::Level: options_.level = parseLevel(value); break;
        case Key::Rats: options_.rats = parseRats(value); break;
        case Key::Size: options_.size = parseSize(value); break;
        case Key::Chasers: options_.chasers = parseStrategies(value); break;
        case Key::Planks: options_.planks = parsePlanks(value); break;
        case Key::Goal: options_.goal = parseGoal(value); break;
        case Key::Tier: options_.tier = parseTier(value); break;
        case Key::Cat: options_.cat = parseCat(value); break;
        case Key::Map: mapName_ = excerpt(value, longestFileName); break;
        case Key::From: readSavedGame(value); break;
        }
    }

    void readSavedGame(const QString& value) {
        const Session session = parseSavedGame(value, "from");
        const Game* game = std::get_if<Game>(&session);
        from_ = game != nullptr ? Start(game->attempt()) : std::get<Editor>(session);
        // A rewind may have to play all of its timeline.
        if (game != nullptr)
            requireRecordableTime(std::int64_t{game->timeline().last() - game->timeline().first()} *
                                  tickMs);
    }

    static constexpr int longestFileName = 255;

    QStringList keys_;
    Options options_;
    std::optional<Start> from_;
    QString mapName_;
    QStringList mapLines_;
    int firstMapLine_ = 1;
};

} // namespace

RecordingFile::RecordingFile(QString text, QString path)
    : text_(withPlainLineEnds(std::move(text))), path_(std::move(path)) {
    readHead();
    // Before any is played, so that a file past a limit is refused at once.
    InputLog withinLimits;
    forEachInput([&](const Input& input) { withinLimits.add(input); });
}

RecordingFile RecordingFile::load(const QString& path) {
    return {readText(path, limits::recordingBytes), path};
}

void RecordingFile::readHead() {
    HeadReader head;
    forEachLine(text_, path_, [&](const QString& line, int number) {
        const bool isHead = head.read(line, number);
        headLines_ = isHead ? number : headLines_;
        return isHead;
    });
    start_ = atLine(path_, std::max(1, headLines_), [&] { return head.finish(path_); });
}

void RecordingFile::forEachInput(const std::function<void(const Input&)>& use,
                                 const Cancelled& cancelled) const {
    forEachLine(text_, path_, [&](const QString& line, int number) {
        if (number > headLines_)
            use(parseInput(line));
        return !cancelled || !cancelled();
    });
}

Session RecordingFile::begin() const {
    return atLine(path_, headLines_, [&] { return startSession(start_); });
}

Session RecordingFile::play(const Cancelled& cancelled) const {
    return playOn(begin(), cancelled);
}

Session RecordingFile::playOn(Session session, const Cancelled& cancelled) const {
    searchForPar(session);
    forEachInput(
        [&](const Input& input) {
            submit(session, input);
            searchForPar(session);
        },
        cancelled);
    return session;
}

Watchable RecordingFile::playToWatch(const Cancelled& cancelled) const {
    const Session session = begin();
    if (std::holds_alternative<Editor>(session))
        return std::get<Editor>(playOn(session, cancelled));
    PlaybackMaker maker(std::get<Game>(session));
    forEachInput([&](const Input& input) { maker.submit(input, cancelled); }, cancelled);
    return maker.finish();
}

} // namespace gridchase
