#pragma once

#include <functional>

namespace gridchase {

// Asked often during long work; true makes it give up.
using Cancelled = std::function<bool()>;

// Lets std::visit take one lambda for each alternative.
template <class... Handlers>
struct Cases : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Cases(Handlers...) -> Cases<Handlers...>;

} // namespace gridchase
