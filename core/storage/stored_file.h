#pragma once

#include <QLockFile>
#include <QString>

#include <functional>

namespace gridchase {

// What became of reading one of the game's own files.
struct Reading {
    bool mayWrite = true; // false if writing would destroy something
    QString notice;       // what the player has to be told, if anything
};

// Hands the text of the file, if there is one, to `parse`. If that throws an Error, the file is
// damaged and is set aside. A file that is newer or cannot be read is left alone.
Reading readStored(const QString& path, std::int64_t mostBytes,
                   const std::function<void(const QString&)>& parse);

// How long a new lock file counts as held, whether or not it is.
constexpr int lockGraceMs = 500;

// False only if a running program holds the lock. Where no lock can be made at all, the write that
// follows fails too, and names the cause.
bool acquire(QLockFile& lock, int patienceMs);

} // namespace gridchase
