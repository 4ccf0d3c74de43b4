#pragma once

#include "ui/settings/keymap.h"
#include "ui/settings/theme.h"
#include "ui/widgets/dialog.h"

namespace gridchase {

struct Mode;

// The rules, this mode's first, and the keys as they are bound now.
class HelpDialog : public Dialog {
public:
    HelpDialog(const Mode& mode, const Keymap& keymap, const Theme& theme, QWidget* parent);
};

} // namespace gridchase
