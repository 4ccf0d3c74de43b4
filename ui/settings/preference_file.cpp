#include "ui/settings/preference_file.h"

#include "core/base/parsing.h"
#include "core/formats/files.h"
#include "core/formats/game_code.h"
#include "core/formats/json.h"
#include "core/storage/scores.h"
#include "core/storage/stored_file.h"
#include "ui/settings/appearance.h"

#include <QKeySequence>
#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

namespace gridchase {
namespace {

constexpr int settingsVersion = 1;
constexpr int allOverlays = (1 << overlayTable.size()) - 1;

// One line of the file, and how its text is made and taken.
struct Entry {
    QString key;
    std::function<QString(const Preferences&)> write;
    std::function<void(Preferences&, const QString&)> read; // throws an Error
};

[[noreturn]] void refuseSetting(const QString& key) {
    throw Error(Text::tr("“%1” is missing or not valid").arg(key));
}

Entry choiceEntry(const QString& key, QString Preferences::*field,
                  std::span<const Choice> choices) {
    return {key, [=](const Preferences& all) { return all.*field; },
            [=](Preferences& all, const QString& text) {
                const QString name = QString(text).replace(u'-', u'_');
                const auto found = std::ranges::find_if(choices, [&](Choice each) {
                    return name.compare(QLatin1String(each.name), Qt::CaseInsensitive) == 0;
                });
                if (found == choices.end())
                    refuseSetting(key);
                all.*field = found->name;
            }};
}

Entry flagEntry(const QString& key, bool Preferences::*field) {
    return {key, [=](const Preferences& all) { return all.*field ? "true" : "false"; },
            [=](Preferences& all, const QString& text) {
                if (text.toLower() != u"true" && text.toLower() != u"false")
                    refuseSetting(key);
                all.*field = text.toLower() == u"true";
            }};
}

Entry overlayEntry(const QString& key, Overlays Preferences::*field) {
    return {key, [=](const Preferences& all) { return QString::number((all.*field).toInt()); },
            [=](Preferences& all, const QString& text) {
                all.*field =
                    Overlays::fromInt(static_cast<int>(parseNumber(key, text, 0, allOverlays)));
            }};
}

// As URLs, which have no spaces, each with its mode after a #.
Entry recentFilesEntry() {
    return {"recentFiles",
            [](const Preferences& all) {
                QStringList urls;
                for (const auto& [path, mode] : all.recentFiles)
                    urls.append(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + u'#' +
                                mode->name);
                return urls.join(u' ');
            },
            [](Preferences& all, const QString& text) {
                for (const QUrl& url : QUrl::fromStringList(text.split(u' ', Qt::SkipEmptyParts)))
                    if (url.isLocalFile() && all.recentFiles.size() < Preferences::mostRecentFiles)
                        all.recentFiles.append({url.toLocalFile(), parseMode(url.fragment())});
            }};
}

Entry packsEntry() {
    return {"levelPacks",
            [](const Preferences& all) {
                QStringList urls;
                for (const QString& folder : all.packs)
                    urls.append(QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded));
                return urls.join(u' ');
            },
            [](Preferences& all, const QString& text) {
                for (const QUrl& url : QUrl::fromStringList(text.split(u' ', Qt::SkipEmptyParts)))
                    if (url.isLocalFile() && all.packs.size() < Preferences::mostPacks)
                        all.packs.append(url.toLocalFile());
            }};
}

// These got a default key after players could have bound it to something else.
constexpr std::array laterActions{Action::CallWave};

QString settingFor(Action action) {
    return QStringLiteral("keys/") + actionTable()[static_cast<std::size_t>(action)].name;
}

Entry keyEntry(const ActionInfo& info) {
    const QString key = settingFor(info.action);
    const Action action = info.action;
    return {key,
            [=](const Preferences& all) {
                QList<QKeySequence> keys;
                for (const QKeyCombination each : all.keymap.keysOf(action))
                    if (each.key() != Qt::Key_unknown)
                        keys.append(QKeySequence(each));
                return QKeySequence::listToString(keys);
            },
            [=](Preferences& all, const QString& text) {
                QStringList names = text.split(QStringLiteral("; "), Qt::SkipEmptyParts);
                // Version 1.0.0 wrote two meaningless characters for a dead key or AltGr.
                static const QRegularExpression nameless(R"((^|\+)[^\x{0}-\x{7f}]{2}$)");
                names.removeIf([](const QString& name) {
                    return !name.isValidUtf16() || name.contains(nameless);
                });
                KeyPair pair;
                for (int index = 0; index < names.size(); ++index) {
                    const QKeySequence keys(names[index]);
                    if (index >= std::ssize(pair) || keys.count() != 1 ||
                        keys[0].key() == Qt::Key_unknown)
                        refuseSetting(key);
                    pair[index] = keys[0];
                }
                all.keymap.setKeys(action, pair);
            }};
}

// A game code, with "!" after it if its seed is to be kept.
Entry gameEntry(const Mode* mode) {
    const QString key = QStringLiteral("games/") + mode->name;
    return {key,
            [=](const Preferences& all) {
                const GameChoices chosen = all.choices.value(mode->name);
                if (chosen.options.mode == nullptr)
                    return QString();
                return gameCode(chosen.options) + (chosen.keepsSeed ? "!" : "");
            },
            [=](Preferences& all, const QString& text) {
                // A new game has the newest rules, whichever release stored this.
                static const QRegularExpression revision("-V[0-9]+");
                const Options options = parseGameCode(text.section(u'!', 0, 0).remove(revision));
                if (options.mode != mode || options.map)
                    refuseSetting(key);
                all.choices[mode->name] = {options, text.endsWith(u'!')};
            }};
}

QList<Entry> allEntries() {
    QList<Entry> entries{
        choiceEntry("theme", &Preferences::theme, themeChoices),
        choiceEntry("language", &Preferences::language, languageChoices),
        flagEntry("reducedMotion", &Preferences::reducedMotion),
        flagEntry("slowsTime", &Preferences::slowsTime),
        flagEntry("muted", &Preferences::muted),
        flagEntry("music", &Preferences::playsMusic),
        flagEntry("showsControls", &Preferences::showsControls),
        recentFilesEntry(),
        packsEntry(),
        overlayEntry("timedOverlays", &Preferences::timedOverlays),
        overlayEntry("turnOverlays", &Preferences::turnOverlays),
        {"volume", [](const Preferences& all) { return QString::number(all.volume); },
         [](Preferences& all, const QString& text) {
             all.volume = static_cast<int>(parseNumber("volume", text, 0, 100));
         }},
        {"playerName", [](const Preferences& all) { return all.playerName; },
         [](Preferences& all, const QString& text) {
             all.playerName = shortened(text, Score::longestName);
         }},
        {"lessonsLearnt", [](const Preferences& all) { return all.lessonsLearnt.join(u' '); },
         [](Preferences& all, const QString& text) {
             all.lessonsLearnt = text.split(u' ', Qt::SkipEmptyParts);
         }},
        {"windowGeometry",
         [](const Preferences& all) { return QString::fromLatin1(all.windowGeometry.toHex()); },
         [](Preferences& all, const QString& text) {
             all.windowGeometry = QByteArray::fromHex(text.toLatin1());
         }},
    };
    for (const ActionInfo& info : actionTable())
        entries.append(keyEntry(info));
    for (const Mode* mode : modes())
        entries.append(gameEntry(mode));
    return entries;
}

// Takes every good value, and then throws if any was bad.
void readSettings(const QString& path, const QString& text, Preferences& preferences) {
    const QSettings file(path, QSettings::IniFormat);
    const int version = file.value("version").toInt();
    if (version > settingsVersion)
        throw NewerFormat(path, version, settingsVersion);

    QString problem;
    for (const Entry& entry : allEntries())
        try {
            // QSettings takes an unquoted comma for a list.
            if (file.contains(entry.key))
                entry.read(preferences, file.value(entry.key).toStringList().join(u','));
        } catch (const Error& error) {
            problem = error.message();
        }
    for (const Action action : laterActions)
        if (!file.contains(settingFor(action)))
            preferences.keymap.giveWay(action);
    if (const auto conflict = preferences.keymap.findConflict()) {
        problem = conflict->message();
        preferences.keymap = {};
    }
    // QSettings would drop a line that is no section, comment or value, without saying which.
    static const QRegularExpression strayLine(R"(^[^\s\[;][^=\r\n]*\r?$)",
                                              QRegularExpression::MultilineOption);
    if (const auto stray = strayLine.match(text); stray.hasMatch())
        problem = Text::tr("“%1” is missing or not valid").arg(excerpt(stray.captured().trimmed()));
    if (version < 1)
        problem = Text::tr("it has no “version” line, or is not in UTF-8");
    if (!problem.isEmpty())
        throw Error(describePath(path) + QStringLiteral(": ") + problem);
}

} // namespace

QString PreferenceFile::load(Preferences& preferences) {
    const ReadResult reading = readStored(path_, limits::mebibyte, [&](const QString& text) {
        readSettings(path_, text, preferences);
        stored_ = preferences;
    });
    mayWrite_ = reading.mayWrite;
    if (!reading.notice.isEmpty())
        save(preferences); // the good values of a file that was set aside
    return reading.notice;
}

QString PreferenceFile::save(const Preferences& preferences) {
    if (!mayWrite_ || preferences == stored_)
        return {};
    QSettings file(path_, QSettings::IniFormat);
    if (file.value("version").toInt() > settingsVersion)
        return {};
    file.setValue("version", settingsVersion);
    for (const Entry& entry : allEntries())
        if (const QString text = entry.write(preferences); text != entry.write(stored_))
            file.setValue(entry.key, text);
    file.sync();
    if (file.status() == QSettings::AccessError)
        return Text::tr("%1: cannot be saved: %2")
            .arg(describePath(path_), Text::tr("the disk is full or the folder is read-only"));
    stored_ = preferences;
    return {};
}

} // namespace gridchase
