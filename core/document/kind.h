#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/document/alert.h"
#include "core/document/document.h"

namespace slipway {

class Analysis;

/// What the shared code needs from one kind of design. By its `id` it also finds the kind's schema,
/// templates and samples among the embedded files.
struct Kind {
    std::string_view id;          ///< "airship"
    std::string_view fileEnding;  ///< ".airship.json"

    bool (*recognizes)(const json::Node& root);

    /// Throws Refusal. The caller fills in the origin and the folder, and loads the catalogs.
    std::shared_ptr<Document> (*read)(const json::Node& root);

    /// Studies a document of this kind, and publishes results as they come: cheap ones first.
    void (*analyze)(const Snapshot& document, Analysis& analysis);

    std::vector<const Rule*> (*rules)();
};

using Kinds = std::span<const Kind* const>;

}  // namespace slipway
