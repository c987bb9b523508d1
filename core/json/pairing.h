#pragma once

#include <optional>
#include <vector>

#include "core/json/draft.h"

namespace slipway::json {

/// A child to write, and the old child whose place, comments and spelling it takes over.
struct Pairing {
    const Draft* draft = nullptr;     ///< Null for an old member that the draft does not speak of.
    std::optional<std::size_t> slot;  ///< None for a new child.
};

/// Visits the children to write for the container `draft`, which replaces `old` (of the same type, or none).
/// Returns how many there were.
using PairingVisitor = std::function<void(const Pairing& child, bool isFirst, bool isLast)>;
std::size_t pairChildren(const Draft& draft, const Node& old, const PairingVisitor& visit);

/// True if `draft` is a scalar that `old` says already, however it is spelled.
bool saysTheSame(const Draft& draft, const Node& old);

}  // namespace slipway::json
