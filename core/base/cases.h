#pragma once

namespace gridchase {

// Lets std::visit take one lambda for each alternative.
template <class... Handlers>
struct Cases : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Cases(Handlers...) -> Cases<Handlers...>;

} // namespace gridchase
