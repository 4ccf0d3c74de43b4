#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace gridchase {

// A column of content above standard buttons. It is shown with open(), and deletes itself.
class Dialog : public QDialog {
public:
    Dialog(const QString& title, QDialogButtonBox::StandardButtons buttons, QWidget* parent)
        : QDialog(parent), content_(new QVBoxLayout), buttons_(new QDialogButtonBox(buttons)) {
        setWindowTitle(QString(title).remove(u'…'));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* column = new QVBoxLayout(this);
        column->addLayout(content_, 1);
        column->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    QVBoxLayout& content() { return *content_; }
    QDialogButtonBox& buttons() { return *buttons_; }

private:
    QVBoxLayout* content_;
    QDialogButtonBox* buttons_;
};

} // namespace gridchase
