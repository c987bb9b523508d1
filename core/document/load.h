#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/document/kind.h"

namespace slipway {

/// The kind that a file's content shows it to be, or null.
const Kind* kindOf(const json::Node& root, Kinds kinds);
/// A design with its `format` mistyped is a broken design, and not some other program's file.
bool claimsToBeOurs(const json::Node& root);
bool hasJsonEnding(const std::filesystem::path& path);

// These throw Refusal.
json::Node parseDesign(std::string bytes, const std::filesystem::path& path);
Snapshot readAs(const Kind& kind, const json::Node& root, const Home& home = {});
Snapshot readDocument(const json::Node& root, Kinds kinds, const Home& home = {});

/// The design's text, once it is sure to open again. Throws Refusal if edits took it past a limit.
std::string checkedText(const Document& document);
/// The same as it was parsed, which spares a copy.
json::Node checkedRoot(const Document& document);

/// A small working design with no alerts. In a project without the built-in definitions, a blank one.
Snapshot starterOf(const Kind& kind, const Home& home = {});
Snapshot blankOf(const Kind& kind, const Home& home = {});
std::vector<Snapshot> samplesOf(const Kind& kind);
/// Those that show more than a first visit needs. Most kinds have none.
std::vector<Snapshot> moreSamplesOf(const Kind& kind);
bool hasMoreSamples(const Kind& kind);

/// True if the root's `format` is `name`.
bool hasFormat(const json::Node& root, std::string_view name);

/// Refuses a `version` that this program does not know. An absent one is the first.
void requireKnownVersion(const json::Node& version);

}  // namespace slipway
