#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace gridchase {

// A column of content above standard buttons. It is shown with open(), and deletes itself.
class Dialog : public QDialog {
public:
    Dialog(const QString& title, QDialogButtonBox::StandardButtons buttons, QWidget* parent);

    // With the focus on the first field.
    void open() override;

    QVBoxLayout& content() { return *content_; }
    QDialogButtonBox& buttons() { return *buttons_; }

private:
    QVBoxLayout* content_;
    QDialogButtonBox* buttons_;
};

// Qt has no words of its own for the standard buttons in some of our languages.
void nameButtons(QDialogButtonBox& box);

} // namespace gridchase
