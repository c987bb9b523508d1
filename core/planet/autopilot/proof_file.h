#pragma once

#include <filesystem>

#include "core/document/output.h"
#include "core/planet/flight/replay.h"
#include "core/project/file_source.h"

namespace slipway::planet {

/// NAME.replay.json, for the planet NAME.json.
std::filesystem::path proofPathFor(const std::filesystem::path& planetFile);

/// What lies beside a planet under that name.
struct SavedProof {
    /// Empty for a planet that has no file.
    static SavedProof beside(const std::filesystem::path& planetFile, const FileSource& files);

    std::string fileName;          ///< Empty if there is no such file.
    std::optional<Replay> replay;  ///< It starts as the game does.
    std::string problem;           ///< A sentence, for a file that holds no such replay.
    bool isUnreadable = false;
};

/// It may replace an earlier proof of the autopilot's for the same planet, and no other replay.
Output outputForProof(std::filesystem::path path, const Replay& proof);

}  // namespace slipway::planet
