#pragma once

#include "core/packs/level_pack.h"

#include <QHash>

namespace gridchase {

// Finds the pack and level that a game belongs to, and reads the packs that are folders.
class PackLibrary {
public:
    // Reads the folder anew. Throws an Error if it has no level that can be played, or too many.
    LevelPack read(const QString& folder);
    // It is quick for the options that it was last asked about.
    const std::optional<LevelInPack>& levelOf(const Options& options);

    // In a folder that has been read: a level with this board, under whatever rules.
    std::optional<LevelInPack> levelWithBoardOf(const Options& options) const;

private:
    QHash<QString, LevelPack> folders_; // by id
    Options lastOptions_;
    std::optional<LevelInPack> lastLevel_;
};

} // namespace gridchase
