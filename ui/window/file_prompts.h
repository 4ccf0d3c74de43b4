#pragma once

#include "ui/play/drawing_document.h"

#include <QFileDialog>
#include <QMessageBox>

namespace gridchase {

// The dialogs that ask which file, and whether to save. None of them blocks.
class FilePrompts : public QObject {
    Q_OBJECT

public:
    // An Error from it comes out as failed().
    using UsePath = std::function<void(const QString& path)>;

    FilePrompts(DrawingDocument& document, QWidget& window)
        : document_(document), window_(window) {}

    void askToOpen(const QString& title, const QString& filter, const UsePath& use);
    void askForFolder(const QString& title, const UsePath& use);
    void askToSave(const QString& title, const QString& filter, const QString& name,
                   const UsePath& use);

    // These call `goOn` only once the drawing is safe, or the player has given it up.
    void saveDrawing(bool asksForName, const UsePath& goOn);
    void guardDrawing(const std::function<void()>& goOn);

signals:
    void failed(const QString& why);
    void drawingSettled();

private:
    QFileDialog* makeDialog(const QString& title, const QString& filter, const UsePath& use);
    void useForSaving(QString path, const QString& suffix, const UsePath& use);
    void ask(const QString& text, QMessageBox::StandardButtons buttons,
             QMessageBox::StandardButton usual, const std::function<void(int)>& answered);
    void attempt(const UsePath& use, const QString& path);

    DrawingDocument& document_;
    QWidget& window_;
    QHash<QString, QString> folders_; // the last one used, by kind of file
};

} // namespace gridchase
