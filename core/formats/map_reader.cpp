#include "core/bounds.h"
#include "core/formats/files.h"
#include "core/formats/map_file.h"

#include <QFileInfo>
#include <QStringTokenizer>

namespace gridchase {
namespace {

// What a letter, in upper case, stands for in each format.
using Alphabet = std::optional<Paint> (*)(char16_t);

std::optional<Paint> ourLetter(char16_t letter) {
    switch (letter) {
    case '#': return Paint::Wall;
    case '.':
    case ' ': return Paint::Floor;
    case 'C': return Paint::Cat;
    case 'R': return Paint::Rat;
    case 'W': return Paint::WaryRat;
    case 'G': return Paint::Chaser;
    case 'F': return Paint::Fish;
    case 'E': return Paint::Exit;
    default: return std::nullopt;
    }
}

std::optional<Paint> berkeleyLetter(char16_t letter) {
    switch (letter) {
    case '%': return Paint::Wall;
    case ' ': return Paint::Floor;
    case '.':
    case 'O': return Paint::Fish;
    case 'P': return Paint::Cat;
    case 'G':
    case '1':
    case '2':
    case '3':
    case '4': return Paint::Chaser;
    default: return std::nullopt;
    }
}

std::optional<Paint> movingAiLetter(char16_t letter) {
    switch (letter) {
    case '.':
    case 'G':
    case 'S': return Paint::Floor;
    case '@':
    case 'O':
    case 'T':
    case 'W': return Paint::Wall;
    default: return std::nullopt;
    }
}

struct SourceLine {
    int number = 1;
    QStringView text;
};

class MapReader {
public:
    explicit MapReader(QString path) : path_(std::move(path)) {}

    Map read(QString text) {
        text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
        splitLines(text);
        if (lines_.isEmpty())
            fail({}, 0, Text::tr("there is no map in the file"));

        if (lines_.first().text.trimmed().startsWith(u"type", Qt::CaseInsensitive))
            readMovingAi();
        else if (isBerkeleyPath(path_))
            readRows(berkeleyLetter, QStringLiteral("% . o P G 1 2 3 4"));
        else
            readRows(ourLetter, QStringLiteral("# . C R W G F E"));
        map_.name = QFileInfo(path_).fileName();
        return map_;
    }

private:
    static constexpr int headerLines = 4;
    static constexpr int mostComments = 10'000;

    [[noreturn]] void fail(const SourceLine& line, qsizetype index, const QString& why) const {
        throw Error(QStringLiteral("%1:%2:%3: %4")
                        .arg(describePath(path_), QString::number(line.number),
                             QString::number(index + 1), why));
    }

    static QString tooLarge() { return Text::tr("a side is over %1 cells").arg(limits::side); }

    // Keeps the lines from the first to the last that hold part of the map.
    void splitLines(const QString& text) {
        int number = 0;
        int blanks = 0;
        for (QStringView line : qTokenize(text, u'\n')) {
            ++number;
            while (!line.isEmpty() && line.back().isSpace())
                line.chop(1);
            if (line.startsWith(u';')) {
                if (map_.comments.size() == mostComments)
                    fail({number, line}, 0, Text::tr("over %1 comment lines").arg(mostComments));
                map_.comments.append(line.toString());
            } else if (line.isEmpty()) {
                blanks += lines_.isEmpty() ? 0 : 1;
            } else {
                if (lines_.size() + blanks >= limits::side + headerLines)
                    fail({number, line}, 0, tooLarge());
                for (; blanks > 0; --blanks)
                    lines_.append(SourceLine{number - blanks, {}});
                lines_.append({number, line});
            }
        }
    }

    // Takes the next line, which must begin with `key`, and gives the rest of it.
    QString takeHeader(const QString& key) {
        if (!lines_.isEmpty())
            header_ = lines_.takeFirst();
        const QString words = header_.text.toString().simplified();
        if (words.section(u' ', 0, 0).compare(key, Qt::CaseInsensitive) != 0)
            fail(header_, 0, Text::tr("a Moving AI map needs a “%1” line here").arg(key));
        return words.section(u' ', 1);
    }

    [[noreturn]] void failAtValue(const QString& value, const QString& why) const {
        fail(header_, std::max<qsizetype>(0, header_.text.size() - value.size()), why);
    }

    int takeSide(const QString& key) {
        const QString value = takeHeader(key);
        const int side = value.toInt();
        if (side < 1 || side > limits::side)
            failAtValue(value, Text::tr("%1 must be from 1 to %2, not “%3”")
                                   .arg(key, QString::number(limits::side), excerpt(value)));
        return side;
    }

    void readMovingAi() {
        if (const QString type = takeHeader("type"); type.toLower() != u"octile")
            failAtValue(
                type, Text::tr("the type “%1” is not supported, only “octile”").arg(excerpt(type)));
        const int height = takeSide("height");
        const int width = takeSide("width");
        takeHeader("map");
        if (lines_.size() != height)
            fail(lines_.value(std::min<qsizetype>(height, lines_.size() - 1), header_), 0,
                 Text::tr("the height is given as %1, but the rows number %2")
                     .arg(height)
                     .arg(lines_.size()));
        for (const SourceLine& line : std::as_const(lines_))
            if (line.text.size() != width)
                fail(line, std::min<qsizetype>(width, line.text.size()),
                     Text::tr("the width is given as %1, but this row has a length of %2")
                         .arg(width)
                         .arg(line.text.size()));
        readRows(movingAiLetter, QStringLiteral(". G S @ O T W"));
    }

    void readRows(Alphabet alphabet, const QString& letters) {
        const SourceLine widest =
            std::ranges::max(lines_, {}, [](const SourceLine& line) { return line.text.size(); });
        if (widest.text.size() > limits::side)
            fail(widest, limits::side, tooLarge());
        if (lines_.size() > limits::side)
            fail(lines_[limits::side], 0, tooLarge());

        QList<QByteArray> rows;
        for (const SourceLine& line : std::as_const(lines_)) {
            QByteArray row(widest.text.size(), static_cast<char>(Tile::Wall));
            for (int x = 0; x < line.text.size(); ++x) {
                const std::optional<Paint> paint = alphabet(line.text[x].toUpper().unicode());
                if (!paint)
                    failAtLetter(line, x, letters);
                if (*paint != Paint::Wall)
                    row[x] = static_cast<char>(Tile::Floor);
                if (*paint != Paint::Wall && *paint != Paint::Floor)
                    addPiece(*paint, {x, static_cast<int>(rows.size())}, line);
            }
            rows.append(row);
        }
        map_.grid = Grid(rows);
        if (!map_.grid.hasFloor())
            fail(lines_.first(), 0, Text::tr("the map is all wall"));
    }

    [[noreturn]] void failAtLetter(const SourceLine& line, int x, const QString& letters) const {
        const char32_t letter = line.text.mid(x).toUcs4().first();
        fail(line, x,
             Text::tr("unknown character “%1” (U+%2); this format has %3")
                 .arg(oneLine(QString::fromUcs4(&letter, 1)),
                      QString::number(letter, 16).toUpper().rightJustified(4, u'0'), letters));
    }

    void addPiece(Paint paint, Cell cell, const SourceLine& line) {
        if (paint == Paint::Cat && map_.cat)
            fail(line, cell.x, Text::tr("a second cat; a map has at most one"));
        if (paint == Paint::Exit && map_.exit)
            fail(line, cell.x, Text::tr("a second exit; a map has at most one"));
        putPiece(map_, paint, cell);
        if (hasTooManyPieces(map_))
            fail(line, cell.x, pieceLimitMessage());
    }

    QString path_;
    QList<SourceLine> lines_;
    SourceLine header_;
    Map map_;
};

} // namespace

Map parseMap(const QString& text, const QString& path) {
    return MapReader(path).read(text);
}

Map loadMap(const QString& path) {
    return parseMap(readText(path, limits::mapBytes), path);
}

} // namespace gridchase
