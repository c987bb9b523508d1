#pragma once

#include "core/submarine/submarine.h"

namespace slipway::submarine {

inline constexpr std::string_view formatName = "slipway.submarine";

/// Throws Refusal.
std::shared_ptr<Document> readSubmarine(const json::Node& root);

}  // namespace slipway::submarine
