#pragma once

#include <functional>

#include "core/model/alert.h"

/// What can be wrong with the keys of a design or a catalog. The fixes are for a design.
namespace slipway {

using OnAlert = std::function<void(Alert)>;

void findDuplicateKeys(const json::Node& root, const json::Node& schema, const OnAlert& found);
void findMisspelledKeys(const json::Node& root, const json::Node& schema, const OnAlert& found);

/// For `Alert::followsFrom`, where a key may only be missing because it is misspelled.
std::string causeOfMissingKey(std::string_view key);

}  // namespace slipway
