#pragma once

#include <vector>

#include "core/document/alert.h"

namespace slipway {

std::vector<Waiver> readWaivers(const json::Node& list);
json::Draft draftWaivers(const std::vector<Waiver>& waivers);

/// The one that excuses an alert, or null.
const Waiver* waiverOf(const Document& document, const Alert& alert);

inline constexpr Rule unusedWaiver{"file.unused-waiver", Severity::Warning, "A waiver matches no alert.",
                                   "Remove it."};

/// `alerts` are all that the document raises.
Alerts checkWaivers(const Document& document, const Alerts& alerts);

}  // namespace slipway
