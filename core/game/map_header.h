#pragma once

#include "core/model/map.h"

namespace gridchase {

constexpr int longestTitle = 60; // characters
constexpr int longestAbout = 300;

// One "key: value" line for each thing that the header says.
QStringList headerLines(const MapHeader& header);
// Only those that make a difference to play.
QStringList playLines(const MapHeader& header);

// Takes in header lines one by one. Throws an Error for an unknown key, a key that comes twice
// or a bad value.
class HeaderReader {
public:
    void read(const QString& line);
    const MapHeader& header() const { return header_; }

private:
    MapHeader header_;
    QStringList keysRead_;
};

} // namespace gridchase
