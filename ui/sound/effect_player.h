#pragma once

namespace gridchase {

// Plays an effect for each line of the input, "SOUND VOLUME STEP", and ends the program with it.
int playEffects();

} // namespace gridchase
