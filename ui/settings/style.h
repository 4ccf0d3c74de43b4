#pragma once

namespace gridchase {

// Sets the widget style, once the application exists.
void applyStyle();

} // namespace gridchase
