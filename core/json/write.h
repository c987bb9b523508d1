#pragma once

#include <string>
#include <string_view>

#include "core/json/draft.h"

namespace slipway::json {

/// The text of a whole file. Where the draft has an origin, only what differs from it is written anew.
std::string write(const Draft& root);
/// `value` as it would be read once written. An origin of its own gives it its other members, and no more.
Node nodeOf(const Draft& value);

/// Strict JSON, one record a line: no comments, trailing commas or duplicate keys, and no member that
/// `isDropped`. Numbers keep their spelling.
std::string writeStrict(const Node& root, MemberTest isDropped = nullptr);

/// `text` as a JSON string.
std::string stringLiteral(std::string_view text);

}  // namespace slipway::json
