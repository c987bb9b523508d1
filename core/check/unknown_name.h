#pragma once

#include "core/base/name_index.h"
#include "core/document/catalog_section.h"
#include "core/model/alert.h"

namespace slipway {

/// Adds the advice and the fixes to an alert about `name`, which is not among the `known` ones of `section`.
/// `change(other)` is the fix, with no title yet, that gives the thing at fault another name.
inline void adviseOnUnknownName(Alert& alert, const CatalogSection& section, NameIndex& known,
                                const std::string& name,
                                const std::function<Fix(const std::string&)>& change) {
    if (const auto meant = known.nearestTo(name)) {
        alert.message += " Was " + quote(*meant) + " meant?";
        alert.fixes.push_back(change(*meant));
        alert.fixes.back().title = "Change it to " + quote(*meant);
    } else {
        alert.message += " Define it, or link its catalog.";
    }

    alert.fixes.push_back(
        Fix::of<Document>("Define the " + section.shortNoun(),
                          [&section, name](Document& copy) { section.defineBlank(copy, name); }));
}

}  // namespace slipway
