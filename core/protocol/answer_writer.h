#pragma once

#include "core/protocol/state_line.h"

namespace gridchase {

// Writes the state lines, leaving out what the program has been told already.
class AnswerWriter {
public:
    void setBrief(bool isBrief) { isBrief_ = isBrief; }
    // The next line has every field.
    void startOver();

    // With these fields beyond the state, which are never left out.
    QByteArray line(const Session& session, const QJsonObject& more);

private:
    bool isBrief_ = false;
    QJsonObject told_;
    Grid toldWalls_;
    FishField fish_;
};

} // namespace gridchase
