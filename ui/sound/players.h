#pragma once

#include "ui/sound/sound.h"

#include <chrono>

namespace gridchase {

// Plays an effect for each line of the input, "SOUND VOLUME STEP", and ends the program with it.
int playEffects();

// Loops the piece at the volume that the input last gave. Fades out and ends the program when the
// input ends, or at once if there is nothing to play on.
[[noreturn]] void playMusic(Music music, std::chrono::milliseconds from);

} // namespace gridchase
