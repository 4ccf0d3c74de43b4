#include "ui/window/file_prompts.h"

#include "core/base/error.h"

#include "ui/settings/action.h"
#include "ui/widgets/dialog.h"

namespace gridchase {

void FilePrompts::attempt(const UsePath& use, const QString& path) {
    try {
        use(path);
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

QFileDialog* FilePrompts::makeDialog(const QString& title, const QString& filter,
                                     const UsePath& use) {
    const QString kind = filter.section(u'(', 0, 0);
    auto* dialog =
        new QFileDialog(&window_, QString(title).remove(u'…'), folders_.value(kind), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has gone before anything else is asked.
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, use, kind](const QString& path) {
            folders_[kind] = QFileInfo(path).path();
            attempt(use, path);
        },
        Qt::QueuedConnection);
    return dialog;
}

void FilePrompts::askToOpen(const QString& title, const QString& filter, const UsePath& use) {
    QFileDialog* dialog = makeDialog(title, filter + ";;" + Text::tr("All files") + " (*)", use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void FilePrompts::askForFolder(const QString& title, const UsePath& use) {
    QFileDialog* dialog = makeDialog(title, {}, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void FilePrompts::askToSave(const QString& title, const QString& filter, const QString& name,
                            const UsePath& use) {
    QFileDialog* dialog = makeDialog(title, filter, [=, this](const QString& path) {
        useForSaving(path, QFileInfo(name).suffix(), use);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(name);
    dialog->open();
}

// The dialog has asked about the name as it was typed. Qt could add the suffix, but after a native
// dialog it would do so without asking again.
void FilePrompts::useForSaving(QString path, const QString& suffix, const UsePath& use) {
    const bool lacksSuffix = !QFileInfo(path).fileName().contains(u'.') && !QFileInfo::exists(path);
    if (lacksSuffix)
        path += u'.' + suffix;
    if (!lacksSuffix || !QFileInfo::exists(path)) {
        use(path);
        return;
    }
    ask(Text::tr("%1 already exists. Replace it?").arg(oneLine(QFileInfo(path).fileName())),
        QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel,
        [this, use, path](int answer) {
            if (answer == QMessageBox::Save)
                attempt(use, path);
        });
}

void FilePrompts::ask(const QString& text, QMessageBox::StandardButtons buttons,
                      QMessageBox::StandardButton usual, const std::function<void(int)>& answered) {
    auto* question =
        new QMessageBox(QMessageBox::Question, QStringLiteral("Gridchase"), {}, buttons, &window_);
    question->setTextFormat(Qt::PlainText);
    question->setText(text);
    question->setAttribute(Qt::WA_DeleteOnClose);
    nameButtons(*question->findChild<QDialogButtonBox*>());
    question->setDefaultButton(usual);
    connect(question, &QMessageBox::finished, this, answered, Qt::QueuedConnection);
    question->open();
}

void FilePrompts::saveDrawing(bool asksForName, const UsePath& goOn) {
    const UsePath save = [this, goOn](const QString& path) {
        document_.saveAs(path);
        emit drawingSettled();
        goOn(path);
    };
    if (asksForName || document_.path().isEmpty())
        askToSave(titleOf(Action::SaveMapAs), Text::tr("Maps") + " (*.grid)",
                  document_.path().isEmpty() ? QStringLiteral("map.grid") : document_.path(), save);
    else
        attempt(save, document_.path());
}

void FilePrompts::guardDrawing(const std::function<void()>& goOn) {
    if (!document_.isUnsaved()) {
        goOn();
        return;
    }
    ask(Text::tr("Your drawing has not been saved. Save it?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
        [this, goOn](int answer) {
            if (answer == QMessageBox::Save)
                saveDrawing(false, [goOn](const QString&) { goOn(); });
            if (answer != QMessageBox::Discard)
                return;
            document_.discard();
            emit drawingSettled();
            goOn();
        });
}

} // namespace gridchase
