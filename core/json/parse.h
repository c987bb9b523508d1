#pragma once

#include <string>

#include "core/json/node.h"

namespace slipway::json {

/// Parses UTF-8 JSON as people type it: a byte-order mark, comments and trailing commas are allowed.
/// Throws Refusal.
Node parse(std::string text);

}  // namespace slipway::json
