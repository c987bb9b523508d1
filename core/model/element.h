#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/record_ref.h"

namespace slipway {

/// A record, and its element: what alerts and waivers call it in a file. That is its id, or else its place.
struct NamedRecord {
    RecordRef ref;
    std::string element;
};

/// The new element of each record that is still there, by its old one.
using Renaming = std::unordered_map<std::string, std::string>;

/// An element that records shared is left out, unless they still share one.
inline Renaming renamingOf(const std::vector<NamedRecord>& before, const std::vector<NamedRecord>& after) {
    std::map<RecordRef, const std::string*> elements;
    for (const NamedRecord& record : after)
        elements.emplace_hint(elements.end(), record.ref, &record.element);
    Renaming names;
    std::set<std::string> parted;
    for (const NamedRecord& record : before) {
        const auto now = elements.find(record.ref);
        if (now != elements.end() &&
            names.try_emplace(record.element, *now->second).first->second != *now->second)
            parted.insert(record.element);
    }
    for (const std::string& element : parted) names.erase(element);
    return names;
}

}  // namespace slipway
