#include "ui/play/play.h"

namespace gridchase {

void Play::takeFromProgram(const Input& input) {
    route(input);
    if (goesThroughHistory(input))
        phase_ = Live{}; // it needs no time to get ready
    pauseIfStepped();
}

// Whatever the player did meanwhile could make its answer illegal.
bool Play::programIsDeciding() const {
    return program_ != nullptr && (state().awaited || program_->isLookingAhead());
}

void Play::catchUp() {
    if (!isHalted() && !programIsDeciding())
        for (const Command& command : std::exchange(deferred_, {}))
            submit(command);
    if (isRunning())
        runRules(0);
    announce();
}

// With a program, a single step ends once its inputs have moved a piece.
void Play::pauseIfStepped() {
    if (!singleStepFrom_ || !anyPieceStepped(*singleStepFrom_, state()))
        return;
    singleStepFrom_.reset();
    phase_ = haltedPhase(Pause::Asked);
}

} // namespace gridchase
