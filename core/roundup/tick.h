#pragma once

#include "core/rules/timed_rules.h"

namespace gridchase {

// A tick of Roundup goes: fences and waves, the cat, the rats, and then the chasers.
extern const TimedRules roundupTimedRules;

} // namespace gridchase
