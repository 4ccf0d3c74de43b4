#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QFileDevice>
#include <QString>

#include <cstdint>

namespace gridchase {

// The file could not be read at all, which says nothing about what is in it.
class UnreadableFile : public Error {
public:
    using Error::Error;
};

// Errors from these name the file and the cause.
QString readText(const QString& path, std::int64_t mostBytes);
// As Unix writes them.
inline QString withPlainLineEnds(QString text) {
    return text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
}
// Replaces the file in one step, so a failure or a crash leaves the old one whole.
void writeAtomically(const QString& path, const QByteArray& bytes);

// The Error of a save that failed or was refused.
[[noreturn]] void refuseToSave(const QString& path, const QString& why);

// Why a write to this file has just failed.
QString describeWriteError(const QFileDevice& file);

// The path as the player's system writes it.
QString describePath(const QString& path);
// The error's message, after the place that it is about.
QString describeAtLine(const QString& path, int line, const Error& error);

enum class FileKind : std::uint8_t { Map, SavedGame, Recording, Scenario, Search, LevelPack };

// By how the file begins, or else by its name. Whether it is any good is for its reader to say.
FileKind kindOfFile(const QString& path);

} // namespace gridchase
