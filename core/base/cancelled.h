#pragma once

#include <functional>

namespace gridchase {

// Asked often during long work; true makes it give up.
using Cancelled = std::function<bool()>;

} // namespace gridchase
