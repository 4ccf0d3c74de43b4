#include "core/formats/json.h"

#include "core/formats/files.h"

#include <QJsonDocument>

#include <cmath>

namespace gridchase {

NewerFormat::NewerFormat(const QString& file, int version, int known)
    : Error(Text::tr("%1: it is from a newer Gridchase (format version %2; this one reads %3), "
                     "and was left as it is")
                .arg(describePath(file), QString::number(version), QString::number(known))) {}

void Json::fail() const {
    throw Error(Text::tr("“%1” is missing or not valid").arg(QLatin1String(name_)));
}

std::int64_t Json::wideNumber(std::int64_t low, std::int64_t high) const {
    const double number = value_.toDouble();
    if (!value_.isDouble() || number != std::floor(number) || number < static_cast<double>(low) ||
        number > static_cast<double>(high))
        throw Error(Text::tr("“%1” must be a whole number from %2 to %3")
                        .arg(QLatin1String(name_), QString::number(low), QString::number(high)));
    return static_cast<std::int64_t>(number);
}

bool Json::flag() const {
    if (!value_.isBool())
        fail();
    return value_.toBool();
}

QString Json::text(qsizetype longest) const {
    QString text = value_.toString();
    if (!value_.isString() || text.size() > longest)
        fail();
    return text;
}

QDate Json::date() const {
    constexpr int longest = 100;
    const QDate day = QDate::fromString(text(longest), Qt::ISODate);
    if (!day.isValid())
        fail();
    return day;
}

QList<Json> Json::list(qsizetype least, qsizetype most) const {
    const QJsonArray array = value_.toArray();
    if (!value_.isArray() || array.size() < least || array.size() > most)
        throw Error(Text::tr("“%1” must be a list of %2 to %3 items")
                        .arg(QLatin1String(name_), QString::number(least), QString::number(most)));
    QList<Json> items;
    items.reserve(array.size());
    for (const auto& item : array)
        items.append({item, name_});
    return items;
}

QByteArray DocumentKind::write(QJsonObject body) const {
    // Qt sorts the keys, but the format's name must come first for a desktop to know the file.
    body.insert("version", version);
    return QByteArray(R"({"format":")") + format + "\"," +
           QJsonDocument(body).toJson(QJsonDocument::Compact).mid(1) + '\n';
}

void DocumentKind::read(const QString& text, const QString& path,
                        const std::function<void(const Json&)>& readBody) const {
    QJsonParseError problem{};
    const QJsonObject root = QJsonDocument::fromJson(text.toUtf8(), &problem).object();
    const bool isOurs = root.value("format").toString() == QLatin1String(format);
    if (const int found = root.value("version").toInt(); isOurs && found > version)
        throw NewerFormat(path, found, version);
    try {
        if (problem.error != QJsonParseError::NoError)
            throw Error(Text::tr("it is cut short or not JSON (%1 at byte %2)")
                            .arg(problem.errorString(), QString::number(problem.offset)));
        if (!isOurs)
            throw Error(Text::tr("it is not a “%1” file").arg(QLatin1String(format)));
        const Json document(root, format);
        document["version"].number(1, version);
        readBody(document);
    } catch (const Error& error) {
        throw Error(describePath(path) + QStringLiteral(": ") + error.message());
    }
}

} // namespace gridchase
