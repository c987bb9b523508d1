#pragma once

#include <functional>
#include <set>
#include <vector>

#include "core/document/alert.h"

namespace slipway {

std::vector<Waiver> readWaivers(const json::Node& list);
json::Draft draftWaivers(const std::vector<Waiver>& waivers);

/// The one that excuses an alert, or null.
const Waiver* waiverOf(const Document& document, const Alert& alert);

/// Calls `change`, which moves or renames records, and has their waivers follow them. It may add records at
/// the end of `Document::elements`, but removes none. Calls can be nested.
void withWaiversFollowing(Document& document, const std::function<void()>& change);

/// Adds a waiver, unless one of its rule and element is there.
void adoptWaiver(Document& document, Waiver waiver);

/// For a piece that is copied out of a design: drops the waivers of all but `names`.
void keepWaiversOf(Document& piece, const std::set<std::string>& names);
/// For the design that it was cut from: drops those that went along, unless something that is left has their
/// name.
void dropWaiversThatLeft(Document& document, const Document& piece, const std::set<std::string>& namesLeft);

inline constexpr Rule unusedWaiver{"file.unused-waiver", Severity::Warning, "A waiver matches no alert.",
                                   "Remove it."};

/// `alerts` are all that the document raises.
Alerts checkWaivers(const Document& document, const Alerts& alerts);

}  // namespace slipway
