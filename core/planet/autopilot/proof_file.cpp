#include "core/planet/autopilot/proof_file.h"

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/json/parse.h"

namespace slipway::planet {

std::filesystem::path proofPathFor(const std::filesystem::path& planetFile) {
    std::filesystem::path path = planetFile;
    if (hasEnding(path.string(), ".json")) path.replace_extension();
    return path += ".replay.json";
}

SavedProof SavedProof::beside(const std::filesystem::path& planetFile, const FileSource& files) {
    const std::filesystem::path path = proofPathFor(planetFile);
    if (planetFile.empty() || isStream(planetFile) || !files.locate(path)) return {};
    SavedProof proof{path.filename().string()};
    try {
        const Replay replay = readReplay(json::parse(files.read(path)));
        if (replay.isFairTest()) {
            proof.replay = replay;
        } else {
            proof.problem = quote(proof.fileName) + " is no proof, since it does not start as the game does.";
        }
    } catch (const Refusal& refusal) {
        proof.isUnreadable = true;
        proof.problem =
            fmt::format("{} cannot be read. {}", quote(proof.fileName), asSentence(refusal.withPosition()));
    }
    return proof;
}

Output outputForProof(std::filesystem::path path, const Replay& proof) {
    const auto isEarlierProof = [title = proof.planet](const std::string& bytes) {
        const json::Node root = json::parse(bytes);
        if (!root.is(json::Type::Object) || !root.find("frames")) return false;
        const Replay replay = readReplay(root);
        return replay.isByAutopilot && replay.planet == title;
    };
    return {.path = std::move(path), .sort = FileSort::Replay, .isEarlierOutput = isEarlierProof};
}

}  // namespace slipway::planet
