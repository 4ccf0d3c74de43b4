#include "core/editor/patch.h"

namespace gridchase {
namespace {

Letters resized(Letters letters, Size size) {
    letters.resize(size.height);
    for (QByteArray& row : letters)
        if (row.size() != size.width)
            row = row.leftJustified(size.width, static_cast<char>(Tile::Wall), true);
    return letters;
}

} // namespace

Patch Patch::between(const Letters& from, const Letters& to) {
    // A run costs more than this many letters, so no patch is much larger than its map.
    constexpr int longestGap = 32;
    Patch patch{Grid(to).size(), {}};
    const Letters before = resized(from, patch.size);
    for (int y = 0; y < to.size(); ++y) {
        const QByteArray& row = to[y];
        if (row == before[y])
            continue;
        for (int x = 0; x < row.size(); ++x) {
            if (row[x] == before[y][x])
                continue;
            const int start = x;
            for (int ahead = x + 1; ahead < row.size() && ahead - x <= longestGap; ++ahead)
                x = row[ahead] != before[y][ahead] ? ahead : x;
            patch.runs.append({{start, y}, row.mid(start, x - start + 1)});
        }
    }
    patch.runs.squeeze();
    return patch;
}

Letters Patch::appliedTo(Letters letters) const {
    letters = resized(letters, size);
    for (const Run& run : runs)
        std::ranges::copy(run.letters, letters[run.start.y].begin() + run.start.x);
    return letters;
}

} // namespace gridchase
