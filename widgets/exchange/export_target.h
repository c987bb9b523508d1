#pragma once

#include <filesystem>
#include <optional>

#include "widgets/editor/session.h"

namespace slipway {

/// Where a design was last exported to for a game, and as what.
struct ExportTarget {
    enum class Format { Baked, Json, PlainJson, TiledMap };

    Format format = Format::Baked;
    std::filesystem::path path;
};

// It is kept in the user's settings by the design's file, and until it has one with the session.
std::optional<ExportTarget> lastExportOf(const Session& session);
void rememberExport(Session& session, const ExportTarget& target);

/// A group of the user's settings that is about one file or folder.
QString settingsGroupOf(const QString& topic, const std::filesystem::path& path);

}  // namespace slipway
