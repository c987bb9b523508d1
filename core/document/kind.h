#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/document/document.h"
#include "core/model/alert.h"
#include "core/model/figure.h"
#include "core/model/property_table.h"

namespace slipway {

class Analysis;
class Baker;
class CatalogSection;
struct Exchange;
struct Handling;
struct Inventory;
struct Merging;
class Study;

/// What the shared code needs from one kind of design. By its `id` it also finds the kind's schema,
/// templates and samples among the embedded files.
struct Kind {
    std::string_view id;                  ///< "airship"
    std::string_view fileEnding;          ///< ".airship.json"
    DeclaredProperty::Holder itemHolder;  ///< What a project calls its items.
    const char* itemsKey;                 ///< "modules"

    bool (*recognizes)(const json::Node& root);
    /// For a file that it `recognizes` in a folder: false if that may as well be another program's.
    bool (*isSureOf)(const json::Node& root) = [](const json::Node&) { return true; };

    /// Throws Refusal. The caller fills in the origin and the folder, and loads the catalogs.
    std::shared_ptr<Document> (*read)(const json::Node& root, const std::shared_ptr<const Project>& project);
    /// Refuses what `read` would, in less memory. May be null.
    void (*require)(const json::Node& root, const std::shared_ptr<const Project>& project) = nullptr;
    /// The last has the types of its items.
    std::vector<const CatalogSection*> (*sections)();
    /// Where its records stand in a design or a catalog, and their properties.
    std::vector<RecordLayout> (*layouts)();
    /// Studies a document of this kind, and publishes results as they come: cheap ones first.
    void (*analyze)(const Snapshot& document, Analysis& analysis);

    const std::vector<const Rule*>& (*rules)();
    Figures (*figures)();
    /// Lists what a design holds, for a comparison. `root` is its text as it would be saved.
    Inventory (*inventory)(const Document& document, const json::Node& root);

    /// Adds the kind's own keys to a baked design. They may refer to the study and the baker.
    void (*bake)(const Study& study, const Baker& baker, script::LazyObject& root);
    const Exchange& (*exchange)();
    const Handling& (*handling)();
    const Merging& (*merging)();

    /// Where a trial looks for the saved proof of the design in that file. Null for a kind that has none.
    std::filesystem::path (*proofPath)(const std::filesystem::path& file) = nullptr;

    /// Its brief trial can find an error, so a fix is judged with that trial.
    bool isTrialConclusive = false;
};

using Kinds = std::span<const Kind* const>;

}  // namespace slipway
