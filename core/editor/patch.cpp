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
    Patch patch{Grid(to).size(), {}};
    const Letters before = resized(from, patch.size);
    for (int y = 0; y < to.size(); ++y) {
        const QByteArray& row = to[y];
        if (row == before[y])
            continue;
        for (int x = 0; x < row.size(); ++x) {
            if (row[x] == before[y][x])
                continue;
            Run run{{x, y}, 1, row[x]};
            for (; x + 1 < row.size() && row[x + 1] == run.letter; ++x)
                ++run.length;
            patch.runs.append(run);
        }
    }
    patch.runs.squeeze();
    return patch;
}

Letters Patch::appliedTo(Letters letters) const {
    letters = resized(letters, size);
    for (const Run& run : runs)
        std::fill_n(letters[run.start.y].begin() + run.start.x, run.length, run.letter);
    return letters;
}

} // namespace gridchase
