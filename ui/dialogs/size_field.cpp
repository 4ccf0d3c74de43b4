#include "ui/dialogs/size_field.h"

#include "core/base/bounds.h"
#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QSpinBox>

namespace gridchase {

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
