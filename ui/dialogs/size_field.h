#pragma once

#include "core/grid/geometry.h"

#include <QWidget>

class QSpinBox;

namespace gridchase {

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
