#include "ui/widgets/dialog.h"

#include "core/base/bounds.h"
#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QPushButton>
#include <QSpinBox>

namespace gridchase {

Dialog::Dialog(const QString& title, QDialogButtonBox::StandardButtons buttons, QWidget* parent)
    : QDialog(parent), content_(new QVBoxLayout), buttons_(new QDialogButtonBox(buttons)) {
    setWindowTitle(QString(title).remove(u'…'));
    setAttribute(Qt::WA_DeleteOnClose);
    nameButtons(*buttons_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(content_, 1);
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Dialog::open() {
    QWidget* first = nextInFocusChain();
    const auto isField = [this](const QWidget* widget) {
        return !buttons_->isAncestorOf(widget) && widget->isVisibleTo(this) &&
               widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
    };
    while (first != this && !isField(first))
        first = first->nextInFocusChain();
    QDialog::open();
    if (first != this)
        first->setFocus(Qt::TabFocusReason);
}

void nameButtons(QDialogButtonBox& box) {
    const auto name = [&](QDialogButtonBox::StandardButton which, const QString& text) {
        if (QPushButton* button = box.button(which))
            button->setText(text);
    };
    name(QDialogButtonBox::Ok, Text::tr("OK"));
    name(QDialogButtonBox::Cancel, Text::tr("Cancel"));
    name(QDialogButtonBox::Close, Text::tr("Close"));
    name(QDialogButtonBox::Save, Text::tr("Save"));
    name(QDialogButtonBox::Discard, Text::tr("Discard"));
}

QSpinBox* numberField(const char* objectName, const QString& accessibleName, int low, int high,
                      int value) {
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setRange(low, high);
    field->setValue(value);
    return field;
}

SizeField::SizeField(Size size)
    : width_(
          numberField("width", Text::tr("Width"), limits::smallestSide, limits::side, size.width)),
      height_(numberField("height", Text::tr("Height"), limits::smallestSide, limits::side,
                          size.height)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(width_, 1);
    row->addWidget(plainLabel(QStringLiteral("×")));
    row->addWidget(height_, 1);
    setFocusProxy(width_);
}

void SizeField::setValue(Size size) {
    width_->setValue(size.width);
    height_->setValue(size.height);
}

Size SizeField::value() const {
    return {width_->value(), height_->value()};
}

} // namespace gridchase
