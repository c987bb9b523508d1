#pragma once

#include <vector>

#include "core/document/document.h"

namespace slipway {

// The properties that a design's project declares, and their values in the design.

using DeclaredProperties = std::vector<const DeclaredProperty*>;
DeclaredProperties designProperties(const Document& design);
/// Those of its items, and so of their types.
DeclaredProperties itemProperties(const Document& design);

/// The record's value, or else the default. A value that does not fit counts as none.
Value valueOrDefault(const Origin& record, const DeclaredProperty& property);
/// The item's own, or else its type's, or else the default.
Value valueOfItem(const Document& design, std::size_t item, const DeclaredProperty& property);

struct PropertyTotal {
    const DeclaredProperty* property;
    double sum;
};
/// Of each numeric property, over all items.
std::vector<PropertyTotal> totalsOf(const Document& design);

/// Rewrites the paths among a record's values, which were written in the folder `from`.
void moveFileValues(Origin& record, const DeclaredProperties& properties, const std::filesystem::path& from,
                    const std::filesystem::path& to);

/// Puts each text through `change` that the design or one of its items, from `firstItem` on, has for a
/// property of that type. The design's own are left alone if a first item is given.
void changeValues(Document& design, DeclaredProperty::Type type,
                  const std::function<std::string(const std::string&)>& change,
                  std::optional<std::size_t> firstItem = {});

}  // namespace slipway
