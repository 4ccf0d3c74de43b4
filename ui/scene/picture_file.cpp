#include "ui/scene/picture_file.h"

#include "core/formats/files.h"
#include "ui/scene/board_scene.h"

#include <QBuffer>

namespace gridchase {
namespace {

// In pixels, under a board of the usual width.
constexpr int usualPictureWidth = 1600;
constexpr int pictureGap = 16;
constexpr int pictureLine = 26;

// Writes line under line.
class Typesetter {
public:
    Typesetter(QPainter& painter, const Theme& theme, int width)
        : painter_(painter), theme_(theme), width_(width) {}

    int height() const { return top_ > 0 ? top_ + pictureGap : 0; }

    void addCaptions(const QList<Stage>& boards) {
        const int column = width_ / static_cast<int>(boards.size());
        int height = 0;
        for (int index = 0; index < boards.size(); ++index)
            height = std::max(height, write(index * column + pictureGap, column - 2 * pictureGap,
                                            boards[index].caption.text));
        top_ += height;
    }

    void addKey(const LegendKey& key) {
        constexpr int swatch = 18;
        const int indent = key.colour.isValid() ? 2 * pictureGap + swatch : pictureGap;
        if (key.colour.isValid()) {
            const QRect square(pictureGap, top_ + pictureGap, swatch, swatch);
            painter_.fillRect(square, theme_.floor);
            painter_.fillRect(square, key.colour);
        }
        top_ += write(indent, width_ - indent - pictureGap, key.text);
    }

    void addTable(const TextTable& table) {
        QList<int> widths(table.value(0).size());
        for (const QStringList& row : table)
            for (int index = 0; index < widths.size(); ++index)
                widths[index] = std::max(widths[index],
                                         QFontMetrics(fontOf(true)).horizontalAdvance(row[index]) +
                                             2 * pictureGap);
        top_ += table.isEmpty() ? 0 : pictureGap;
        for (const QStringList& row : table) {
            for (int index = 0, left = pictureGap; index < widths.size(); left += widths[index++])
                write(left, widths[index], row[index], &row == &table.first());
            top_ += pictureLine;
        }
    }

private:
    static QFont fontOf(bool isBold) {
        QFont font;
        font.setPixelSize(17);
        font.setBold(isBold);
        return font;
    }

    // Gives the height that it took.
    int write(int left, int width, const QString& text, bool isBold = false) {
        QRect used;
        painter_.setFont(fontOf(isBold));
        painter_.setPen(theme_.text);
        painter_.drawText(QRect(left, top_ + pictureGap, width, usualPictureWidth),
                          Qt::TextWordWrap, text, &used);
        return text.isEmpty() ? 0 : std::max(pictureLine, used.height() + pictureGap / 2);
    }

    QPainter& painter_;
    const Theme& theme_;
    int width_;
    int top_ = 0;
};

// Gives its height.
int writeText(QPainter& painter, const Picture& picture, const Theme& theme, int width) {
    Typesetter text(painter, theme, width);
    text.addCaptions(picture.boards);
    for (const LegendKey& key : picture.legend)
        text.addKey(key);
    text.addTable(picture.table);
    return text.height();
}

} // namespace

void savePicture(const Picture& picture, const Theme& theme, const QString& path) {
    constexpr int largestPictureCell = 48;
    constexpr int largestPictureSide = 4096;
    constexpr int narrowestText = 640;
    const Size size = picture.boards.first().state.grid.size();
    const int cell =
        std::min(largestPictureCell, largestPictureSide / std::max(size.width, size.height));
    const QSize board = QSize(size.width, size.height) * cell;
    const int boardsWidth =
        static_cast<int>(picture.boards.size()) * (board.width() + pictureGap) - pictureGap;
    // Text and marks grow with a wide picture, which will be looked at from further away.
    const double scale = std::max(1.0, 1.0 * boardsWidth / usualPictureWidth);
    const int textWidth = std::max(narrowestText, static_cast<int>(boardsWidth / scale));

    QImage image(1, 1, QImage::Format_RGB32); // to measure on
    QPainter painter(&image);
    const int textHeight = writeText(painter, picture, theme, textWidth);
    painter.end();
    image = QImage(textHeight > 0 ? std::max(narrowestText, boardsWidth) : boardsWidth,
                   board.height() + static_cast<int>(textHeight * scale), QImage::Format_RGB32);
    image.fill(theme.window);
    painter.begin(&image);
    for (int index = 0; index < picture.boards.size(); ++index)
        painter.drawImage(index * (board.width() + pictureGap), 0,
                          paintBoard(picture.boards[index], theme, cell, scale));
    painter.translate(0, board.height());
    painter.scale(scale, scale);
    writeText(painter, picture, theme, textWidth);
    painter.end();

    QBuffer png;
    image.save(&png, "PNG");
    writeAtomically(path, png.data());
}

} // namespace gridchase
