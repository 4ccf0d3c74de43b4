#pragma once

#include "ui/settings/theme.h"

#include <QLocale>

namespace gridchase {

// Sets the widget style, once the application exists.
void applyStyle();

// Each language is named in itself. The first follows the system, and its title is translated.
extern const std::array<Choice, 5> languageChoices;

void applyLanguage(const QString& name);
// For the names of months and days in the language with this name.
QLocale localeOf(const QString& name);

} // namespace gridchase
