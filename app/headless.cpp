#include "app/headless.h"

#include "core/formats/game_code.h"
#include "core/formats/recording_file.h"
#include "core/protocol/interpreter.h"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <limits>

#include <QFile>

namespace gridchase {

// Not through C's buffer: a write that a program never reads would hold its lock, and the game
// could not exit.
void print(const QByteArray& text) {
    static QFile& output = *new QFile; // never destroyed, since a thread may be writing at the exit
    const bool isOpen = output.isOpen() ||
                        output.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (!isOpen || output.write(text) != text.size())
        throw Error(QStringLiteral("standard output cannot be written: ") + qt_error_string(errno));
}

void converse(const QByteArray& greeting, const std::function<QByteArray(const QString&)>& answer) {
    // Quicker, and a read that is still waiting when the window closes holds no lock of C's.
    std::ios::sync_with_stdio(false);
    print(greeting);
    // Room for a line past the limit in any encoding, so that the interpreter refuses it.
    std::vector<char> line(std::size_t{4} * (longestRequest + 2));
    while (std::cin.peek() != std::char_traits<char>::eof()) {
        const bool isWhole = !std::cin.getline(line.data(), std::ssize(line)).fail();
        // By count, since a zero byte must not cut a bad command down to a good one.
        const std::streamsize length = std::cin.gcount() - (std::cin.good() ? 1 : 0);
        if (!isWhole) {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
        print(answer(QString::fromUtf8(line.data(), length)));
    }
}

QJsonObject greetingFields(const Arguments& arguments) {
    return arguments.notices.isEmpty() ? QJsonObject()
                                       : QJsonObject{{"notice", arguments.notices.join(u'\n')}};
}

Session playHeadless(const Arguments& arguments) {
    HeadlessHost host(arguments.session.value(), arguments.recordPath);
    Interpreter interpreter(host);
    converse(interpreter.greeting(greetingFields(arguments)),
             [&](const QString& line) { return interpreter.answer(line); });
    return interpreter.session();
}

Session replayHeadless(const QString& path) {
    const RecordingFile file = RecordingFile::load(path);
    // Whoever checks a result must know if part of it was taken on trust.
    const bool isResumed = !std::holds_alternative<Options>(file.start());
    HeadlessHost host(file.play());
    const QString code = gameCode(optionsOf(host.session()));
    print(Interpreter(host).greeting({{"resumed", isResumed}, {"code", code}}));
    return host.session();
}

void runScenario(const Scenario& scenario, const Algorithm& algorithm) {
    constexpr int decimals = 8; // as published
    print("problem,bucket,start_x,start_y,goal_x,goal_y,published,length,expanded\n");
    int number = 0;
    for (const auto& [bucket, start, goal, published] : scenario.rows) {
        const Trace trace({scenario.grid, start, goal}, {&algorithm});
        trace.requireSearched();
        QByteArrayList row;
        for (const int value : {++number, bucket, start.x, start.y, goal.x, goal.y})
            row.append(QByteArray::number(value));
        const std::optional<double> length = trace.length();
        row << published.toUtf8() << (length ? QByteArray::number(*length, 'f', decimals) : "")
            << QByteArray::number(trace.expansions());
        print(row.join(',') + '\n');
    }
}

} // namespace gridchase
