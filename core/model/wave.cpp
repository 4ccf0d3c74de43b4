#include "core/model/wave.h"

#include "core/base/error.h"
#include "core/base/parsing.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace gridchase {

namespace {

RatGroup parseGroup(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d+)\s*([A-Z]?)\s*(?:@\s*(\d+)\s*)?$)");
    const QRegularExpressionMatch parts = form.match(text.toUpper());
    const std::optional<Piece> kind =
        parts.capturedLength(2) == 0 ? Piece::Rat : ratOf(parts.captured(2).front().toLatin1());
    if (!parts.hasMatch() || !kind)
        throw Error(Text::tr("“%1” is not a group of rats; waves look like 6, 8@2, 5W@1+3N@2")
                        .arg(excerpt(text.trimmed())));
    return {parseInt("waves", parts.captured(1), 1, limits::rats), *kind,
            parts.capturedLength(3) == 0
                ? 0
                : parseInt("@", parts.captured(3), 1, limits::roundupPieces)};
}

QString groupText(const RatGroup& group) {
    QString text = QString::number(group.count);
    if (group.kind != Piece::Rat)
        text += QChar::fromLatin1(letterOf(group.kind));
    return group.hole > 0 ? text + u'@' + QString::number(group.hole) : text;
}

} // namespace

QString describe(const QList<Wave>& waves) {
    QStringList texts;
    for (const Wave& wave : waves) {
        QStringList groups;
        for (const RatGroup& group : wave)
            groups.append(groupText(group));
        texts.append(groups.join(u'+'));
    }
    return texts.join(QStringLiteral(", "));
}

QList<Wave> parseWaves(const QString& text) {
    QList<Wave> waves;
    int groups = 0;
    int rats = 0;
    for (const QStringView waveText : qTokenize(text, u',')) {
        if (waveText.trimmed().isEmpty())
            continue;
        Wave& wave = waves.emplace_back();
        for (const QStringView group : qTokenize(waveText, u'+')) {
            rats += wave.emplace_back(parseGroup(group.toString())).count;
            if (++groups > limits::ratGroups || rats > limits::rats)
                throw Error(Text::tr("the waves hold at most %1 groups and %2 rats")
                                .arg(limits::ratGroups)
                                .arg(limits::rats));
        }
    }
    return waves;
}

} // namespace gridchase
