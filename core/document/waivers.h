#pragma once

#include <functional>
#include <set>
#include <unordered_map>
#include <vector>

#include "core/document/document.h"
#include "core/model/property_table.h"

namespace slipway {

const PropertyTable<Waiver>& waiverTable();
std::vector<Waiver> readWaivers(const json::Node& list);
json::Draft draftWaivers(const std::vector<Waiver>& waivers);

/// `waivers` are the document's first ones, under the old names.
void applyRenaming(Document& document, const std::vector<Waiver>& waivers, const Renaming& names);

/// Calls `change`, which moves or renames records, and has their waivers and links follow them. Calls can be
/// nested.
void withReferencesFollowing(Document& document, const std::function<void()>& change);

/// Adds a waiver, unless one of its rule and element is there.
void adoptWaiver(Document& document, Waiver waiver);

/// For a piece that is copied out of a design: drops the waivers of all but `names`.
void keepWaiversOf(Document& piece, const std::set<std::string>& names);
/// For the design that it was cut from: drops those that went along, unless something that is left has their
/// name.
void dropWaiversThatLeft(Document& document, const Document& piece, const std::set<std::string>& namesLeft);

}  // namespace slipway
