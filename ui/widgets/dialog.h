#pragma once

#include "core/grid/geometry.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>
#include <QWidget>

class QSpinBox;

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

// A width and a height, side by side.
class SizeField : public QWidget {
public:
    explicit SizeField(Size size);

    Size value() const;
    void setValue(Size size);

private:
    QSpinBox* width_;
    QSpinBox* height_;
};

QSpinBox* numberField(const char* objectName, const QString& accessibleName, int low, int high,
                      int value);

} // namespace gridchase
