#pragma once

#include "core/check/analysis.h"
#include "core/document/document.h"

namespace slipway {

/// An alert for each limit of the design that a figure misses, but for those that have a rule of their own.
/// The kind adds the evidence.
Alerts missedRequirements(const Document& design, const Study& study);

/// Where the limit on a figure stands in the file.
json::Path pathOfRequirement(const Document& design, std::string_view figure);

}  // namespace slipway
