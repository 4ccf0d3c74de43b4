#pragma once

#include "ui/window/actions.h"

namespace gridchase {

class MainWindow;

// These say what each action does, and when it can.
void defineGameActions(Actions& actions, MainWindow& window);   // on the board
void defineWindowActions(Actions& actions, MainWindow& window); // going from game to game
void defineFileActions(Actions& actions, MainWindow& window);
void defineDialogActions(Actions& actions, MainWindow& window);

} // namespace gridchase
