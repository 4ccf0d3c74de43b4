#pragma once

#include "core/formats/json.h"
#include "core/model/options.h"

namespace gridchase {

// The JSON forms that saved games and saved drawings share. Each read() checks type and range.

// Of a name or a short value in a file.
constexpr int longestName = 1000;
// In a saved game or drawing of version 1.
constexpr int mostVersion1States = 2001;

QJsonValue toJson(int number);
QJsonValue toJson(Direction direction);
QJsonValue toJson(Cell cell);
QJsonValue toJson(Size size);
QJsonValue toJson(Piece rat);
QJsonValue toJson(const Map& map);
QJsonValue toJson(const Options& options);

void read(const Json& json, int& number);
void read(const Json& json, Direction& direction);
void read(const Json& json, Cell& cell);
void read(const Json& json, Size& size);
void read(const Json& json, Piece& rat);
void read(const Json& json, Map& map);
void read(const Json& json, Options& options);

template <class Item>
QJsonValue toJson(const std::optional<Item>& item) {
    return item ? toJson(*item) : QJsonValue(QJsonValue::Null);
}

template <class Item>
void read(const Json& json, std::optional<Item>& item) {
    item.reset();
    if (!json.isNull())
        read(json, item.emplace(Item{}));
}

QStringList readLines(const Json& json);

} // namespace gridchase
