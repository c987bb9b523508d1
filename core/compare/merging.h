#pragma once

#include <optional>

#include "core/json/draft.h"

namespace slipway {

/// The object `theirs`, with the changes that `mine` has made to `base`. None if both changed one value
/// differently.
std::optional<json::Draft> mergeObjects(const json::Node& base, const json::Node& mine,
                                        const json::Node& theirs);

}  // namespace slipway
