#include "ui/settings/theme.h"

#include "core/base/bounds.h"
#include "core/formats/files.h"
#include "core/strategies/strategy.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPalette>
#include <QStyleHints>

#include <map>

namespace gridchase {
namespace {

WorldPalette readWorldPalette(const QJsonObject& json) {
    const auto colour = [&](const char* key) { return QColor(json.value(key).toString()); };
    return {
        .floor = colour("floor"),
        .floorAlt = colour("floorAlt"),
        .seam = colour("seam"),
        .wallTop = colour("wallTop"),
        .wallRim = colour("wallRim"),
        .wallSide = colour("wallSide"),
        .trim = colour("trim"),
        .water = colour("water"),
    };
}

Theme readTheme(const QString& name) {
    const QString text = readText(QStringLiteral(":/themes/%1.json").arg(name), limits::mebibyte);
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    const auto colour = [&](const char* key) { return QColor(json.value(key).toString()); };
    Theme theme{
        .blocks = json.value("blocks").toBool(),
        .window = colour("window"),
        .panel = colour("panel"),
        .text = colour("text"),
        .muted = colour("muted"),
        .accent = colour("accent"),
        .danger = colour("danger"),
        .backdrop = colour("backdrop"),
        .floor = colour("floor"),
        .floorAlt = colour("floorAlt"),
        .shadow = colour("shadow"),
        .wallTop = colour("wallTop"),
        .wallRim = colour("wallRim"),
        .wallSide = colour("wallSide"),
        .outline = colour("outline"),
        .cat = colour("cat"),
        .rat = colour("rat"),
        .waryRat = colour("waryRat"),
        .fish = colour("fish"),
        .exit = colour("exit"),
        .wood = colour("wood"),
        .gnawer = colour("gnawer"),
        .king = colour("king"),
        .cheese = colour("cheese"),
        .catnip = colour("catnip"),
        .gold = colour("gold"),
        .water = colour("water"),
    };
    for (const auto& chaser : json.value("chasers").toArray())
        theme.chasers.append(QColor(chaser.toString()));
    const QJsonObject worlds = json.value("places").toObject();
    for (std::size_t index = 0; index < worldNames.size(); ++index)
        if (const QJsonValue palette = worlds.value(worldNames[index]); palette.isObject())
            theme.worlds[static_cast<World>(index)] = readWorldPalette(palette.toObject());
    return theme;
}

bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    QApplication::setPalette(QPalette()); // an empty palette lets the desktop's show again
    const QPalette desktop = QApplication::palette();
    return desktop.window().color().lightness() < desktop.windowText().color().lightness();
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.panel, theme.text, 0.5));
    }
    palette.setColor(QPalette::Window, theme.window);
    palette.setColor(QPalette::Button, theme.panel);
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.window);
    return palette;
}

} // namespace

const std::array<Choice, 5> themeChoices{{
    {"desktop", QT_TRANSLATE_NOOP("Text", "Follow the desktop")},
    {"light", QT_TRANSLATE_NOOP("Text", "Light")},
    {"dark", QT_TRANSLATE_NOOP("Text", "Dark")},
    {"contrast", QT_TRANSLATE_NOOP("Text", "High contrast")},
    {"retro", QT_TRANSLATE_NOOP("Text", "Retro")},
}};

QColor Theme::colourOf(const Strategy* strategy) const {
    return chasers.value(rowOf(strategy), danger);
}

WorldPalette Theme::paletteIn(World world) const {
    return worlds.value(world, {.floor = floor,
                                .floorAlt = floorAlt,
                                .seam = shadow,
                                .wallTop = wallTop,
                                .wallRim = wallRim,
                                .wallSide = wallSide,
                                .trim = wallRim,
                                .water = water});
}

const Theme& themeNamed(const QString& name) {
    static std::map<QString, Theme> loaded;
    if (!loaded.contains(name))
        loaded[name] = readTheme(name);
    return loaded[name];
}

const Theme& applyTheme(const QString& name) {
    QString chosen = name;
    if (name == QLatin1String(themeChoices.front().name))
        chosen = desktopIsDark() ? "dark" : "light";
    const Theme& theme = themeNamed(chosen);
    QApplication::setPalette(paletteOf(theme));
    return theme;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace gridchase
