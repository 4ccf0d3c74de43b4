#include "core/formats/saved_json.h"

#include "core/formats/value_json.h"
#include "core/game/map_header.h"

#include <QStringTokenizer>

namespace gridchase {
namespace {

// A line "x y letters" for each run.
QString patchText(const Patch& patch) {
    QByteArray text;
    for (const auto& [start, letters] : patch.runs)
        text +=
            QByteArray::number(start.x) + ' ' + QByteArray::number(start.y) + ' ' + letters + '\n';
    return QString::fromLatin1(text);
}

Patch readPatch(const Json& json) {
    Patch patch{{json["width"].number(1, limits::side), json["height"].number(1, limits::side)},
                {}};
    const QString text = json["changes"].text(limits::savedGameBytes);
    const auto isPaint = [](char letter) { return paintOf(letter).has_value(); };
    for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        const QList<QStringView> words = line.split(u' ');
        const Patch::Run run{{words[0].toInt(), words.value(1).toInt()}, words.last().toLatin1()};
        if (words.size() != 3 || !std::ranges::all_of(run.letters, isPaint) || run.start.y < 0 ||
            run.start.y >= patch.size.height || run.start.x < 0 ||
            run.start.x + run.letters.size() > patch.size.width)
            json["changes"].fail();
        patch.runs.append(run);
    }
    return patch;
}

// What goes with the map. With a `nearer` drawing, the large parts are left out if they are the
// same.
QJsonObject drawingToJson(const Drawing& drawing, const Drawing* nearer) {
    const Sketch& sketch = drawing.sketch;
    QJsonObject json{{"brush", toJson(sketch.brush)},
                     {"facing", toJson(sketch.facing)},
                     {"points", QJsonArray{toJson(sketch.points[0]), toJson(sketch.points[1])}},
                     {"includesFirstPoint", sketch.includesFirstPoint},
                     {"edits", drawing.edits},
                     {"touched", drawing.isTouched}};
    if (nearer == nullptr || drawing.options != nearer->options)
        json.insert("options", toJson(drawing.options));
    if (nearer == nullptr)
        return json;
    const Map& map = drawing.map;
    if (map.header != nearer->map.header)
        json.insert("header", QJsonArray::fromStringList(headerLines(map.header)));
    if (map.name != nearer->map.name)
        json.insert("name", map.name);
    if (map.comments != nearer->map.comments)
        json.insert("comments", QJsonArray::fromStringList(map.comments));
    return json;
}

// `drawing` comes in as the nearer one, if there is one.
void readDrawing(const Json& json, Drawing& drawing, Size size) {
    Sketch& sketch = drawing.sketch;
    read(json["brush"], sketch.brush);
    read(json["facing"], sketch.facing);
    const QList<Json> points = json["points"].list(2, 2);
    read(points[0], sketch.points[0]);
    read(points[1], sketch.points[1]);
    sketch.includesFirstPoint = json["includesFirstPoint"].flag();
    checkSketch(sketch, size);
    read(json["edits"], drawing.edits);
    drawing.isTouched = json["touched"].flag();
    if (drawing.options.mode == nullptr || !json["options"].isMissing())
        read(json["options"], drawing.options);
    if (drawing.options.mode->isGame())
        json["mode"].fail();

    if (!json["header"].isMissing()) {
        HeaderReader reader;
        for (const QString& line : readLines(json["header"]))
            reader.read(line);
        drawing.map.header = reader.header();
    }
    if (!json["name"].isMissing())
        drawing.map.name = json["name"].text(longestName);
    if (!json["comments"].isMissing())
        drawing.map.comments = readLines(json["comments"]);
    for (const QString& comment : std::as_const(drawing.map.comments))
        if (!comment.startsWith(u';') || comment.back().isSpace() || comment.contains(u'\n') ||
            comment.contains(u'\r'))
            json["comments"].fail();
}

// Nearest first, for as long as a save stays quick.
QJsonArray stepsToJson(const QList<Editor::Step>& steps, const Drawing& present, int mostSteps) {
    std::int64_t bytesLeft = 16 * limits::mebibyte;
    QJsonArray array;
    const Drawing* nearer = &present;
    for (auto step = steps.rbegin(); step != steps.rend() && array.size() < mostSteps; ++step) {
        const QString changes = patchText(step->patch);
        bytesLeft -= changes.size();
        if (const auto& map = step->drawing.options.map;
            map && step->drawing.options != nearer->options)
            bytesLeft -= map->grid.size().area();
        if (bytesLeft < 0)
            break;
        QJsonObject json = drawingToJson(step->drawing, std::exchange(nearer, &step->drawing));
        json.insert("width", step->patch.size.width);
        json.insert("height", step->patch.size.height);
        json.insert("changes", changes);
        array.append(json);
    }
    return array;
}

QList<Editor::Step> readSteps(const Json& json, Drawing drawing) {
    drawing.map.grid = {};
    drawing.map.pieces = {};
    QList<Editor::Step> steps;
    for (const Json& item : json.list(0, savedSteps)) {
        const Patch patch = readPatch(item);
        readDrawing(item, drawing, patch.size);
        steps.prepend({drawing, patch});
    }
    return steps;
}

} // namespace

void checkSketch(const Sketch& sketch, Size size) {
    for (const Cell cell : {sketch.brush, sketch.points[0], sketch.points[1]})
        if (cell.x >= size.width || cell.y >= size.height)
            throw Error(Text::tr("%1 is outside the board").arg(describe(cell)));
}

QJsonObject editorToJson(const Editor& editor, int mostSteps) {
    const Drawing& present = editor.drawing();
    QJsonObject drawing = drawingToJson(present, nullptr);
    drawing.insert("map", toJson(present.map));
    return {{"drawing", drawing},
            {"undo", stepsToJson(editor.undoSteps(), present, mostSteps)},
            {"redo", stepsToJson(editor.redoSteps(), present, mostSteps)}};
}

Editor editorFromJson(const Json& json) {
    Drawing present;
    read(json["drawing"]["map"], present.map);
    readDrawing(json["drawing"], present, present.map.grid.size());
    return {present, readSteps(json["undo"], present), readSteps(json["redo"], present)};
}

} // namespace gridchase
