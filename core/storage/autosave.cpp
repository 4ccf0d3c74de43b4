#include "core/storage/autosave.h"

#include "core/formats/saved_game.h"
#include "core/storage/stored_file.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace gridchase {
namespace {

constexpr int slotCount = 100;
constexpr const char* lockSuffix = ".lock";

} // namespace

Autosave::Autosave(QString folder, std::function<void(const QString&)> tell)
    : folder_(std::move(folder)), tell_(std::move(tell)) {
    writer_.setMaxThreadCount(1);
    writer_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
}

QString Autosave::pathOf(Kind kind, int slot) const {
    return QDir(folder_).filePath((kind == Kind::Game ? QStringLiteral("autosave-%1.json")
                                                      : QStringLiteral("drawing-%1.json"))
                                      .arg(slot));
}

std::unique_ptr<QLockFile> Autosave::lockSlot(Kind kind, int slot) const {
    auto lock = std::make_unique<QLockFile>(pathOf(kind, slot) + lockSuffix);
    return acquire(*lock, 0) ? std::move(lock) : nullptr;
}

QString Autosave::ownPath(Kind kind) {
    File& file = fileOf(kind);
    if (file.slot != 0)
        return pathOf(kind, file.slot);

    QDir().mkpath(folder_);
    std::array<int, slotCount> slotNumbers{};
    std::iota(slotNumbers.begin(), slotNumbers.end(), 1);
    std::ranges::stable_sort(slotNumbers, std::greater{}, [&](int slot) {
        const QFileInfo left(pathOf(kind, slot));
        // If no slot is empty, it is the oldest game that makes room.
        if (left.exists())
            return (file.wantsEmptySlot ? -1 : 1) * left.lastModified().toMSecsSinceEpoch();
        return file.wantsEmptySlot ? std::numeric_limits<qint64>::max()
                                   : std::numeric_limits<qint64>::min();
    });
    for (const int slot : slotNumbers) {
        file.slot = slot;
        file.lock = lockSlot(kind, slot);
        if (file.lock)
            break;
    }
    return pathOf(kind, file.slot);
}

std::optional<Session> Autosave::read(const QString& path, bool& mayWrite) const {
    std::optional<Session> session;
    const ReadResult reading = readStored(path, limits::savedGameBytes, [&](const QString& text) {
        session = parseSavedGame(text, path);
    });
    mayWrite = reading.mayWrite;
    if (!reading.notice.isEmpty())
        tell_(reading.notice);
    return session;
}

std::optional<Session> Autosave::readOwn(Kind kind) {
    return read(ownPath(kind), fileOf(kind).mayWrite.emplace());
}

std::optional<Session> Autosave::load(Kind kind) {
    finish();
    // Taking a lock waits for the disk, and most launches have no drawing and never make one.
    if (kind == Kind::Drawing &&
        QDir(folder_).entryList({QStringLiteral("drawing-*.json")}).isEmpty()) {
        fileOf(kind).wantsEmptySlot = true;
        return std::nullopt;
    }
    return readOwn(kind);
}

QList<Autosave::LeftGame> Autosave::otherGames() {
    QList<LeftGame> games;
    for (int slot = 1; slot <= slotCount; ++slot) {
        const QFileInfo file(pathOf(Kind::Game, slot));
        // Taking a lock waits for the disk, so it is tried only where there is one.
        if (slot == fileOf(Kind::Game).slot || !file.exists() ||
            (QFileInfo::exists(file.filePath() + lockSuffix) && !lockSlot(Kind::Game, slot)))
            continue;
        if (seen_.value(slot).savedAt != file.lastModified()) {
            bool mayWrite = false;
            const std::optional<Session> game = read(file.filePath(), mayWrite);
            const bool isGame = game && std::holds_alternative<Game>(*game);
            seen_[slot] = {slot, file.lastModified(), isGame ? optionsOf(*game) : Options{}};
        }
        if (seen_[slot].options.mode != nullptr)
            games.append(seen_[slot]);
    }
    std::ranges::stable_sort(games, std::greater{}, &LeftGame::savedAt);
    return games;
}

QDateTime Autosave::savedAt() {
    finish();
    return QFileInfo(ownPath(Kind::Game)).lastModified();
}

void Autosave::moveToEmptySlot() {
    if (!savedAt().isValid())
        return;
    File& file = fileOf(Kind::Game);
    seen_.remove(std::exchange(file.slot, 0));
    file.wantsEmptySlot = true;
    readOwn(Kind::Game);
}

std::optional<Session> Autosave::moveTo(int slot) {
    finish();
    std::unique_ptr<QLockFile> lock = lockSlot(Kind::Game, slot);
    bool mayWrite = false;
    std::optional<Session> game = lock ? read(pathOf(Kind::Game, slot), mayWrite) : std::nullopt;
    if (game) {
        File& file = fileOf(Kind::Game);
        seen_.remove(std::exchange(file.slot, slot));
        file.lock = std::move(lock);
        file.mayWrite = mayWrite;
    }
    return game;
}

void Autosave::write(Kind kind, const std::optional<Session>& session) {
    File& file = fileOf(kind);
    if (!file.mayWrite.has_value())
        readOwn(kind);
    if (file.mayWrite == false)
        return;
    try {
        if (session)
            saveGame(*session, ownPath(kind));
        else
            QFile::remove(ownPath(kind));
        file.lastProblem.clear();
    } catch (const Error& error) {
        // A full disk stays full, and once is enough to hear of it.
        if (std::exchange(file.lastProblem, error.message()) != error.message())
            tell_(error.message());
    }
    file.hasFailed = !file.lastProblem.isEmpty();
}

void Autosave::store(Kind kind, const std::optional<Session>& session) {
    const int request = ++fileOf(kind).newestRequest;
    writer_.start([this, kind, session, request] {
        if (request == fileOf(kind).newestRequest)
            write(kind, session);
    });
}

} // namespace gridchase
