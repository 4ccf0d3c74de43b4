#pragma once

#include "core/model/map.h"

namespace gridchase {

// What turns the letters of one map into those of another. Its size follows the change, where a
// copy's would follow the map.
struct Patch {
    struct Run {
        Cell start;
        QByteArray letters; // to the right

        bool operator==(const Run&) const = default;
    };

    Size size; // afterwards; cells that are new start as wall
    QList<Run> runs;

    bool operator==(const Patch&) const = default;

    static Patch between(const Letters& from, const Letters& to);
    Letters appliedTo(Letters letters) const;
};

} // namespace gridchase
