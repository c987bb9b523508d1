#include "core/compare/clashes.h"

#include "core/compare/inventory.h"
#include "core/document/catalog_section.h"
#include "core/document/kind.h"

namespace slipway {

std::vector<Clash> resolveClashes(Document& piece, const Document& destination, OnClash choice) {
    std::vector<Clash> clashes;
    for (const CatalogSection* section : piece.kind().sections()) {
        const auto textIn = [&](const Document& design, const std::string& name) {
            const std::optional<json::Draft> draft =
                section->draft(design, name, destination.folder, CatalogSection::Reading::Resolved);
            return draft ? json::nodeOf(*draft) : json::Node();
        };
        for (const std::string& name : section->namesInUse(piece)) {
            const json::Node pasted = textIn(piece, name);
            const json::Node standing = textIn(destination, name);
            if (!pasted || !standing || saySame(pasted, standing)) continue;
            clashes.push_back({section->noun, name, changedTraits(traitsOf(standing), traitsOf(pasted))});
            section->copy(choice == OnClash::KeepBoth ? piece : destination, piece, name);
            if (choice != OnClash::KeepBoth) continue;
            // An earlier paste may have brought the same one.
            const auto isTaken = [&](const std::string& other) {
                if (textIn(piece, other)) return true;
                if (!textIn(destination, other)) return false;
                const Snapshot renamed =
                    edited(piece, [&](Document& copy) { section->rename(copy, name, other); });
                return !saySame(textIn(destination, other), textIn(*renamed, other));
            };
            // "hy80_2", and not "hy802".
            section->rename(piece, name, freeName(name, isTaken));
        }
    }
    return clashes;
}

}  // namespace slipway
