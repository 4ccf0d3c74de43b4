#include "core/formats/share_code.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/formats/map_file.h"

#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>

namespace gridchase {
namespace {

// A level code is this mark, a version digit, and in Base64: a length, a checksum, and what
// qCompress makes of the game code and the map's lines, which begins with the unpacked length. The
// first two tell where the code ends in a message, and find damage before anything is unpacked.
constexpr QLatin1String levelCodeMark("GCLV");
constexpr char16_t levelCodeVersion = u'1';

// Without what a chat or a mail program may have added: spaces, line breaks, quotation marks.
QString codeLettersOf(const QString& text) {
    static const QRegularExpression other("[^A-Za-z0-9+/]");
    constexpr int roomForQuoting = 4;
    return text.left(qsizetype{roomForQuoting} * limits::levelCode).remove(other);
}

// The words around a code may have its mark in them too, but hardly a version and a length after
// it.
qsizetype startOfCodeIn(const QString& letters) {
    static const QRegularExpression sure(levelCodeMark + QStringLiteral("[0-9][A-F]"));
    static const QRegularExpression possible(levelCodeMark + QStringLiteral("[0-9]"));
    return letters.contains(sure) ? letters.indexOf(sure) : letters.indexOf(possible);
}

[[noreturn]] void refuseLargeLevel() {
    throw Error(Text::tr("This level is too large for a code: send its file instead"));
}

void requireSmall(const Map& map) {
    if (std::max(map.grid.width(), map.grid.height()) > limits::packLevelSide)
        refuseLargeLevel();
}

} // namespace

QString shareCode(const Options& options) {
    if (!options.map || findBundled(*options.map) != nullptr)
        return gameCode(options);
    Map map = *options.map;
    requireSmall(map);
    map.comments.clear();
    const QString withoutFingerprint = gameCode(options).section(u'-', 0, -2);
    const QByteArray packed =
        qCompress((QStringList{withoutFingerprint} + mapLines(map)).join(u'\n').toUtf8(), 9);
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly)
        << static_cast<quint16>(packed.size()) << qChecksum(packed);
    bytes += packed;
    const QString code = levelCodeMark + QChar(levelCodeVersion) +
                         QString::fromLatin1(bytes.toBase64(QByteArray::OmitTrailingEquals));
    if (code.size() > limits::levelCode)
        refuseLargeLevel();
    return code;
}

bool hasLevelCode(const QString& text) {
    return startOfCodeIn(codeLettersOf(text)) >= 0;
}

Options parseLevelCode(const QString& text) {
    const auto require = [](bool isWhole) {
        if (!isWhole)
            throw Error(Text::tr("This level code is damaged or cut short: copy all of it again"));
    };
    const QString letters = codeLettersOf(text);
    const QString code = letters.mid(startOfCodeIn(letters) + levelCodeMark.size());
    if (!code.startsWith(levelCodeVersion))
        throw Error(Text::tr("This level code is from a newer Gridchase"));
    const QByteArray bytes = QByteArray::fromBase64(code.mid(1, limits::levelCode).toLatin1());
    quint16 length = 0;
    quint16 checksum = 0;
    quint32 unpackedLength = 0;
    QDataStream(bytes) >> length >> checksum >> unpackedLength;
    const QByteArray packed = bytes.mid(sizeof length + sizeof checksum, length);
    require(unpackedLength > 0 && packed.size() == length && qChecksum(packed) == checksum);
    // One that lies about this is so short that it still unpacks to less than a map file may hold.
    if (unpackedLength > limits::packLevelBytes)
        throw Error(Text::tr("This level code would unpack to more than %1 KiB")
                        .arg(limits::packLevelBytes / 1024));

    const QByteArray unpacked = qUncompress(packed);
    require(!unpacked.isEmpty() && unpacked.size() == unpackedLength);

    const QStringList lines = QString::fromUtf8(unpacked).split(u'\n');
    require(!hasLevelCode(lines.first()));
    Options options = parseGameCode(lines.first());
    options.map = parseMap(lines.mid(1).join(u'\n'), Text::tr("shared level"));
    requireSmall(*options.map);
    return options;
}

std::optional<Map> parsePastedMap(const QString& text, QStringList* guesses) {
    static const QRegularExpression codeFence("^```.*$", QRegularExpression::MultilineOption);
    if (text.size() > limits::mapBytes)
        throw Error(Text::tr("The pasted text is larger than %1 MiB")
                        .arg(limits::mapBytes / limits::mebibyte));
    const QString rows = QString(text).remove(codeFence);
    if (hasLevelCode(text) || !rows.trimmed().contains(u'\n'))
        return std::nullopt;
    const QString suffix = rows.trimmed().startsWith(u'%') ? ".lay" : "";
    return parseMap(rows, Text::tr("pasted map") + suffix, guesses);
}

} // namespace gridchase
