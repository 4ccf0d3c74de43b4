#pragma once

#include <QProcess>

#include <chrono>
#include <initializer_list>

namespace gridchase {

// A run of the player program, which may be missing, dead or hung without harm to the game.
class PlayerProcess {
public:
    explicit PlayerProcess(const QString& path, const QStringList& arguments = {});
    ~PlayerProcess();

    void sendLine(std::initializer_list<int> numbers);

    // Closes its input, at which it ends by itself.
    void dismiss();
    void dismissAfter(std::chrono::milliseconds delay);

private:
    QProcess process_;
};

} // namespace gridchase
