#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/base/text.h"
#include "core/compare/inventory.h"
#include "core/json/write.h"
#include "core/project/catalog.h"

namespace slipway {

/// What `Document::resolveClashes` needs to know of one sort of definition.
template <class Model, class Definition>
struct DefinitionSort {
    const char* noun;
    Catalog<Definition> Model::*catalog;
    const PropertyTable<Definition>& (*table)();
    /// Renames one of the model's own, and every use of it.
    void (*rename)(Model&, const std::string& from, const std::string& to);
    /// Spells out what only its name says so far, so that it means the same under another.
    void (*makeExplicit)(Definition&) = [](Definition&) {};

    void resolve(Model& piece, const Model& destination, const std::set<std::string>& used, OnClash choice,
                 std::vector<Clash>& clashes) const {
        const auto textOf = [this](const Definition& definition) {
            return json::nodeOf(table().draft(definition));
        };
        for (const std::string& name : used) {
            const Definition* pasted = (piece.*catalog).find(name);
            const Definition* standing = (destination.*catalog).find(name);
            if (!pasted || !standing || saySame(textOf(*pasted), textOf(*standing))) continue;
            clashes.push_back(
                {noun, name, changedTraits(traitsOf(textOf(*standing)), traitsOf(textOf(*pasted)))});

            Definition kept = choice == OnClash::KeepBoth ? *pasted : *standing;
            if (choice == OnClash::KeepBoth) makeExplicit(kept);
            (piece.*catalog).define(kept);
            if (choice != OnClash::KeepBoth) continue;
            // An earlier paste may have brought the same one.
            const auto isTaken = [&](const std::string& other) {
                const Definition* there = (destination.*catalog).find(other);
                return (piece.*catalog).find(other) || (there && !saySame(textOf(*there), textOf(kept)));
            };
            // "hy80_2", and not "hy802".
            rename(piece, name, freeName(name, isTaken, stemOf(name) == name ? "" : "_"));
        }
    }
};

}  // namespace slipway
