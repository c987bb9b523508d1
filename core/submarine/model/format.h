#pragma once

#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

inline constexpr std::string_view formatName = "slipway.submarine";

/// Throws Refusal.
std::shared_ptr<Document> readSubmarine(const json::Node& root);

/// The text of the catalog file `root` with that definition in it. `root` is null for a new file.
std::string catalogWith(const json::Node& root, const Material& material);
std::string catalogWith(const json::Node& root, const PartType& type);

json::Draft draftStrut(const Strut& strut);
json::Draft draftPart(const Part& part);

/// Throws Refusal.
std::pair<std::vector<Material>, std::vector<PartType>> readCatalog(const json::Node& root);

std::vector<json::Misfit> misfitsIn(const json::Node& root);

}  // namespace slipway::submarine
