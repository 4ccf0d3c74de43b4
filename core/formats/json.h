#pragma once

#include "core/base/error.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace gridchase {

// The file is from a later release. It is not damaged, and must be left as it is.
class NewerFormat : public Error {
public:
    NewerFormat(const QString& file, int version, int known);
};

// A JSON value that is not trusted. Each accessor checks type and range, and throws an Error
// that names the field.
class Json {
public:
    Json(QJsonValue value, const char* name) : value_(std::move(value)), name_(name) {}

    Json operator[](const char* key) const { return {value_[QLatin1String(key)], key}; }
    bool isMissing() const { return value_.isUndefined(); }
    bool isNull() const { return value_.isNull(); }
    bool isObject() const { return value_.isObject(); }

    std::int64_t wideNumber(std::int64_t low, std::int64_t high) const;
    int number(int low, int high) const { return static_cast<int>(wideNumber(low, high)); }
    int numberOrZero(int high) const { return isMissing() ? 0 : number(0, high); }
    bool flag() const;
    bool flagOrFalse() const { return !isMissing() && flag(); }
    QString text(qsizetype longest) const;
    QDate date() const; // as 2026-12-25
    QList<Json> list(qsizetype least, qsizetype most) const;

    // The index of this text among the names.
    template <class Enum, std::size_t count>
    Enum oneOf(const std::array<const char*, count>& names) const {
        for (std::size_t index = 0; index < count; ++index)
            if (value_.toString() == QLatin1String(names[index]))
                return static_cast<Enum>(index);
        fail();
    }

    [[noreturn]] void fail() const;

private:
    QJsonValue value_;
    const char* name_;
};

// What kind of file a JSON document is, as its first two fields say.
struct DocumentKind {
    const char* format;
    int version;

    QByteArray write(QJsonObject body) const;
    // Checks the two fields and hands the document to `readBody`. Any Error gains the file's name.
    void read(const QString& text, const QString& path,
              const std::function<void(const Json&)>& readBody) const;
};

} // namespace gridchase
