#include "core/formats/map_source.h"

#include "core/formats/files.h"

#include <QStringTokenizer>

namespace gridchase {
namespace {

QString sideTooLong() {
    return Text::tr("a side is over %1 cells").arg(limits::side);
}

} // namespace

MapSource::MapSource(QString text, QString path, int firstLine)
    : text_(std::move(text)), path_(std::move(path)) {
    constexpr int mostComments = 10'000;
    // Room for a header, and for one line too many, so that the error can name it.
    constexpr int mostLines = limits::side + 100;
    text_.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    int number = firstLine;
    for (const QStringView whole : qTokenize(text_, u'\n')) {
        Line line{number++, whole, whole};
        while (!line.text.isEmpty() && line.text.back().isSpace())
            line.text.chop(1);
        if (line.text.startsWith(u';')) {
            if (map.comments.size() == mostComments)
                fail(line, 0, Text::tr("over %1 comment lines").arg(mostComments));
            map.comments.append(line.text.toString());
        } else if (line.text.isEmpty() ? !lines.isEmpty() && lines.size() < mostLines
                                       : lines.size() <= mostLines) {
            lines.append(line);
        }
    }
    if (lines.isEmpty())
        fail({firstLine}, 0, Text::tr("there is no map in the file"));
}

void MapSource::dropBlankLinesAround() {
    while (!lines.isEmpty() && lines.first().text.isEmpty())
        lines.removeFirst();
    while (!lines.isEmpty() && lines.last().text.isEmpty())
        lines.removeLast();
}

void MapSource::readRows(const Alphabet& alphabet) {
    const Line widest =
        std::ranges::max(lines, {}, [](const Line& line) { return line.text.size(); });
    if (widest.text.size() > limits::side)
        fail(widest, limits::side, sideTooLong());
    if (lines.size() > limits::side)
        fail(lines[limits::side], 0, sideTooLong());

    // Nearly every cell is a plain tile, and a table answers for those several times as fast.
    std::array<char, 128> tiles{};
    for (char32_t letter = 0; letter < tiles.size(); ++letter)
        if (const auto paint = alphabet.paintOf(static_cast<char>(QChar::toUpper(letter)));
            paint && std::holds_alternative<Tile>(*paint))
            tiles[letter] = letterOf(*paint);

    QList<QByteArray> rows;
    for (const Line& line : std::as_const(lines)) {
        QByteArray row(widest.text.size(), static_cast<char>(Tile::Wall));
        for (int x = 0; x < line.text.size(); ++x) {
            if (const char16_t letter = line.text[x].unicode();
                letter < tiles.size() && tiles[letter] != 0) {
                row[x] = tiles[letter];
                continue;
            }
            const Paint paint = paintAt(line, x, alphabet);
            const Piece* piece = std::get_if<Piece>(&paint);
            row[x] = static_cast<char>(piece != nullptr ? Tile::Floor : std::get<Tile>(paint));
            if (piece != nullptr)
                map.pieces.append({{x, static_cast<int>(rows.size())}, *piece});
        }
        rows.append(row);
    }
    map.grid = Grid(rows);
    if (const std::optional<MapPiece> surplus = surplusPiece(map))
        fail(lines[surplus->cell.y], surplus->cell.x, pieceLimitMessage(surplus->role()));
}

Paint MapSource::paintAt(const Line& line, int x, const Alphabet& alphabet) {
    const QChar letter = line.text[x];
    const std::optional<Paint> paint = alphabet.paintOf(letter.toUpper().toLatin1());
    const bool isSecondCat = paint == Paint(Piece::Cat) && std::exchange(hasCat_, true);
    if (paint && !(isSecondCat && alphabet.isLenient))
        return *paint;

    if (!alphabet.isLenient || letter < u' ' || letter > u'~') {
        const char32_t unknown = line.text.mid(x).toUcs4().first();
        fail(line, x,
             Text::tr("unknown character “%1” (U+%2); this format has %3")
                 .arg(oneLine(QString::fromUcs4(&unknown, 1)),
                      QString::number(unknown, 16).toUpper().rightJustified(4, u'0'),
                      alphabet.letters));
    }
    if (!guessedLetters_.contains(letter)) {
        guessedLetters_.append(letter);
        guess(line, x,
              isSecondCat
                  ? Text::tr("only the first player is the cat; the others are taken as floor")
                  : Text::tr("the unknown letter “%1” is taken as floor").arg(letter));
    }
    return Tile::Floor;
}

QString MapSource::located(const Line& line, qsizetype index, const QString& text) const {
    // Indentation that a reader has cut off still counts toward the column.
    const qsizetype column = line.text.data() - line.whole.data() + index + 1;
    return QStringLiteral("%1:%2:%3: %4")
        .arg(describePath(path_), QString::number(line.number), QString::number(column), text);
}

void MapSource::fail(const Line& line, qsizetype index, const QString& why) const {
    throw Error(located(line, index, why));
}

void MapSource::guess(const Line& line, qsizetype index, const QString& what) {
    constexpr int mostGuesses = 4; // more would only bury the board
    if (guesses.size() < mostGuesses)
        guesses.append(located(line, index, what));
}

} // namespace gridchase
