#include "core/sharing/renaming.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/sharing/catalog_edits.h"
#include "core/sharing/project_designs.h"

namespace slipway {
namespace {

SharedEdit::ForOpenDesigns renamingIn(const Kind& kind, const CatalogSection& section,
                                      const std::filesystem::path& catalog, const std::string& from,
                                      const std::string& to) {
    const auto concerns = [&kind, &section, catalog, from](const Document& design) {
        if (&design.kind() != &kind) return false;
        const Snapshot bare = edited(design, [&](Document& copy) { section.undefine(copy, from); });
        const std::optional<DefinitionFacts> shared = section.find(*bare, from);
        return shared && fileOf(*shared, *bare) == catalog;
    };
    return {concerns, [&section, from, to](Document& design) { section.rename(design, from, to); }};
}

/// The definition keeps its place and its comments.
std::string withKeyRenamed(const json::Node& definition, const std::string& name) {
    std::string text = definition.source().text;
    return text.replace(definition.keySpan().begin, definition.keySpan().size(), json::stringLiteral(name));
}

}  // namespace

SharedEdit renamingEverywhere(const Document& design, const CatalogSection& section, const std::string& from,
                              const std::string& to, Projects& projects, const Job& job) {
    const DefinitionFacts definition = section.find(design, from).value();
    const std::filesystem::path catalog = fileOf(definition, design);
    if (catalog.empty())
        throw std::runtime_error("A built-in definition keeps its name. Duplicate it instead.");
    if (to.empty() || section.find(design, to))
        throw std::runtime_error("It needs a name that no other has.");

    SharedEdit edit{.name = fmt::format("Rename {} to {}", from, to),
                    .forward = renamingIn(design.kind(), section, catalog, from, to),
                    .backward = renamingIn(design.kind(), section, catalog, to, from),
                    .section = &section,
                    .definitions = {from, to}};
    const Snapshot renamed = edited(design, [&](Document& copy) { section.duplicate(copy, from, to); });
    edit.write(catalog, definition.origin.source().text,
               catalogTextWith(json::parse(withKeyRenamed(definition.origin, to)), catalog, *renamed, section,
                               {to}));

    const auto renameIn = [&](const std::filesystem::path& file, const Snapshot& other) {
        if (!edit.forward.concerns(*other)) return;
        if (section.find(*other, to))
            throw std::runtime_error(fmt::format("{} has another {} called {}.", file.filename().string(),
                                                 section.noun, quote(to)));
        const Snapshot after = edited(*other, edit.forward.apply);
        if (!after->saysTheSameAs(*other)) edit.write(file, other->origin.source().text, after->text());
    };
    edit.skipped = forEachDesign(reachOf(design, catalog), projects, renameIn, job);
    return edit;
}

}  // namespace slipway
