#pragma once

#include "core/model/map.h"

#include <functional>

namespace gridchase {

// A map file on its way to being a Map: what the readers of the three formats share.
class MapSource {
public:
    struct Line {
        int number = 1;
        QStringView text;  // without the spaces at its end
        QStringView whole; // with them
    };

    // What the letters of one format stand for.
    struct Alphabet {
        std::optional<Paint> (*paintOf)(char upperCase);
        QString letters;        // for the error
        bool isLenient = false; // takes other letters, and every cat but the first, as floor
    };

    MapSource(QString text, QString path, int firstLine = 1);
    Q_DISABLE_COPY_MOVE(MapSource)
    ~MapSource() = default;

    // Those not yet read, without comments and from the first that is not blank.
    QList<Line> lines;
    Map map;
    QStringList guesses;

    void dropBlankLinesAround();
    // Takes the lines as the map's rows. Short ones are filled with wall.
    void readRows(const Alphabet& alphabet);

    [[noreturn]] void fail(const Line& line, qsizetype index, const QString& why) const;
    void guess(const Line& line, qsizetype index, const QString& what);

private:
    QString located(const Line& line, qsizetype index, const QString& text) const;
    Paint paintAt(const Line& line, int x, const Alphabet& alphabet);

    QString text_;
    QString path_;
    QString guessedLetters_;
    bool hasCat_ = false;
};

// Berkeley's layouts and Moving AI's maps, read as their own communities read them.
void readBerkeleyMap(MapSource& source);
bool isMovingAiMap(const MapSource& source);
void readMovingAiMap(MapSource& source);

} // namespace gridchase
