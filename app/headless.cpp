#include "app/headless.h"

#include "core/protocol/interpreter.h"

#include <iostream>
#include <limits>

namespace gridchase {

void playHeadless(Game game) {
    Interpreter interpreter(std::move(game));
    std::cout << interpreter.greeting().constData() << std::flush;

    // Room for a line past the limit in any encoding, so that the interpreter refuses it.
    std::vector<char> line(std::size_t{4} * (Interpreter::longestLine + 2));
    while (std::cout && std::cin.peek() != std::char_traits<char>::eof()) {
        const bool isWhole = !std::cin.getline(line.data(), std::ssize(line)).fail();
        // By count, since a zero byte must not cut a bad command down to a good one.
        const std::streamsize length = std::cin.gcount() - (std::cin.good() ? 1 : 0);
        if (!isWhole) {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
        std::cout << interpreter.answer(QString::fromUtf8(line.data(), length)).constData()
                  << std::flush;
    }
}

} // namespace gridchase
