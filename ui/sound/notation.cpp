#include "ui/sound/notation.h"

#include "ui/sound/tunes.h"

#include <sstream>
#include <stdexcept>
#include <string>

namespace gridchase {
namespace {

int pitchNamed(const std::string& name) {
    constexpr std::string_view keyboard = "C D EF G A B";
    const std::size_t key = name.empty() ? std::string_view::npos : keyboard.find(name.front());
    if (key == std::string_view::npos)
        throw std::invalid_argument("No such note: " + name);
    const int sharp = name[1] == '#' ? 1 : 0;
    const int flat = name[1] == 'b' ? 1 : 0;
    const int octave = std::stoi(name.substr(1 + sharp + flat));
    return (octave + 1) * semitonesPerOctave + static_cast<int>(key) + sharp - flat;
}

} // namespace

Passage readNotation(std::string_view text) {
    Passage passage;
    int now = 0;
    int barStart = 0;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        if (word == "|") {
            passage.barLengths.push_back(now - barStart);
            barStart = now;
            continue;
        }
        const std::size_t colon = word.find(':');
        const int length = colon == std::string::npos ? 1 : std::stoi(word.substr(colon + 1));
        std::istringstream chord(word.substr(0, colon));
        for (std::string name; std::getline(chord, name, '+') && name != "r";)
            passage.notes.push_back({now, length, pitchNamed(name)});
        now += length;
    }
    return passage;
}

} // namespace gridchase
