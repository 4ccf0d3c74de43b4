#pragma once

#include "core/protocol/state_fields.h"

namespace gridchase {

// Writes the state lines, leaving out what the program has been told already.
class AnswerWriter {
public:
    void setBrief(bool isBrief) { isBrief_ = isBrief; }
    // The next line has every field.
    void startOver();

    // It must hear of each change to the session, since it saves itself the work otherwise.
    void expectChange() { isUpToDate_ = false; }
    // With these fields beyond the state, which are never left out, and the path of a search among
    // them.
    QByteArray line(const Session& session, QJsonObject more, const QList<Cell>& path);

private:
    bool isBrief_ = false;
    bool isUpToDate_ = false;
    std::optional<StateFields> told_;
};

} // namespace gridchase
