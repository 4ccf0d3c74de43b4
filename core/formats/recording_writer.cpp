#include "core/formats/files.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/strategies/strategy.h"

namespace gridchase {

QByteArray recordingHead(const Start& start) {
    QStringList lines;
    const auto add = [&](const char* key, const QString& value) {
        lines.append((key + QStringLiteral(": ") + value).trimmed());
    };
    add(recordingSignature, QString::number(recordingVersion));
    if (const Options* options = std::get_if<Options>(&start)) {
        add("rules", QString::number(options->revision));
        add("mode", options->mode->name);
        add("seed", QString::number(options->seed));
        add("level", QString::number(options->level));
        add("rats", QString::number(options->rats));
        if (options->size)
            add("size", describe(*options->size));
        if (!options->chasers.isEmpty())
            add("chasers", describe(options->chasers));
        if (options->planks > 0)
            add("planks", QString::number(options->planks));
        if (options->goal != Goal::Exit)
            add("goal", nameOf(options->goal));
        if (options->tier != 1)
            add("tier", QString::number(options->tier));
        if (options->cat != CatBreed::Ginger)
            add("cat", rowOf(options->cat).name);
        if (options->map) {
            add("map", oneLine(options->map->name));
            for (const QString& line : mapLines(*options->map))
                lines.append(u'|' + line);
        }
    } else {
        const Session session = startSession(start);
        add("rules", QString::number(optionsOf(session).revision));
        add("from", QString::fromUtf8(savedGameBytes(session)));
    }
    return lines.join(u'\n').toUtf8() + "\n\n";
}

void saveRecording(const Recording& recording, const QString& path) {
    const QByteArray bytes = recordingHead(recording.start) + recording.inputs.text();
    if (bytes.size() > limits::recordingBytes)
        refuseToSave(path, Text::tr("it would be too large to load"));
    writeAtomically(path, bytes);
}

} // namespace gridchase
