#pragma once

#include <filesystem>

#include "core/document/document.h"

namespace slipway {

// A prefab is a small design in the project's folder "prefabs". A copy of one is a group that names its file.

struct Prefab {
    std::filesystem::path file;
    Snapshot design;

    /// Its design as one group, ready to be put down in `destination`, whose definitions count.
    Snapshot pieceFor(const Document& destination) const;
};

/// In the design's project, or else beside the design. Empty if it has no folder yet.
std::filesystem::path prefabFolderOf(const Document& design);
std::filesystem::path prefabFileFor(const Document& design, const std::string& name);
/// Those of its kind, by the names of their files. `problems` gets a sentence for each that cannot be read.
std::vector<Prefab> prefabsFor(const Document& design, std::vector<std::string>& problems);

/// Makes the things a copy of the prefab in `file`, and returns the text that it must have. If they have a
/// copy of it among them, the other copies keep their places when they are updated.
std::string makePrefab(Document& design, const Members& things, const std::string& name,
                       const std::filesystem::path& file);

/// The one that a group is a copy of. Null if there is none.
const Prefab* prefabOf(const Group& group, const Document& design, const std::vector<Prefab>& prefabs);
bool isOutOfDate(const Group& copy, const Document& design, const std::vector<Prefab>& prefabs);
/// Makes anew each copy that is out of date, or has one of the things `reset`. Returns how many.
std::size_t updateCopies(Document& design, const std::vector<Prefab>& prefabs, const Members& reset = {});

}  // namespace slipway
