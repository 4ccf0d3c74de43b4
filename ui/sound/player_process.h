#pragma once

#include <QProcess>

#include <initializer_list>

namespace gridchase {

// A run of the player program, which may be missing, dead or hung without harm to the game.
class PlayerProcess {
public:
    explicit PlayerProcess(const QString& path, const QStringList& arguments = {});
    ~PlayerProcess();

    bool hasEnded() const { return process_.state() == QProcess::NotRunning; }
    void sendLine(std::initializer_list<int> numbers);

    // Closes its input, at which it ends by itself.
    void dismiss();

private:
    QProcess process_;
};

} // namespace gridchase
