#include "core/planet/flight/replay.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/base/text.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

using json::Draft;

int readFrame(const json::Node& node) {
    if (node.number(json::notNegative) > mostFrames)
        node.refuse(fmt::format("A replay can last {} frames, which is an hour.", mostFrames),
                    Refusal::Cause::Limit);
    return node.integer(json::notNegative);
}

/// true or false, or 1 or 0.
bool readButton(const json::Node& node) {
    return node.is(json::Type::Number) ? node.integer({0, 1}) == 1 : node.booleanOr(false);
}

Replay::Input readInput(const json::Node& node) {
    node.refuseMisspellings({"frame", "thrust", "turn", "fire", "tractor"}, "a replay");
    return {readFrame(node.get("frame")),
            {readButton(node.find("thrust")), node.find("turn").numberOr(0, {-1, 1}),
             readButton(node.find("fire")), readButton(node.find("tractor"))}};
}

std::uint32_t readSeed(const json::Node& node) {
    if (!node) return 0;
    constexpr double exactInDouble = 0x1p53;
    const double seed = node.number({-exactInDouble, exactInDouble});
    if (seed != std::floor(seed)) node.refuse("\"seed\" must be a whole number.");
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(seed));
}

/// Anything but `true` is somebody's own value, and means nothing here.
bool readFlag(const json::Node& root, std::string_view key) {
    const json::Node ours = root.find("slipway");
    return ours.is(json::Type::Object) && ours.find(key).is(json::Type::Boolean) &&
           ours.find(key).booleanOr(false);
}

std::string readFrozenDigest(const json::Node& root) {
    const json::Node ours = root.find("slipway");
    return ours.is(json::Type::Object) && ours.find("frozenAs").is(json::Type::String)
               ? ours.find("frozenAs").text()
               : "";
}

Draft draftInput(const Replay::Input& input) {
    return Draft::object()
        .set("frame", input.frame)
        .setUnless("thrust", input.controls.thrust, false)
        .setUnless("turn", input.controls.turn, 0)
        .setUnless("fire", input.controls.fire, false)
        .setUnless("tractor", input.controls.tractor, false);
}

}  // namespace

Controls Replay::controlsAt(int frame) const {
    const auto next = std::ranges::upper_bound(inputs, frame, {}, &Input::frame);
    return next == inputs.begin() ? Controls() : std::prev(next)->controls;
}

void Replay::append(const Controls& controls) {
    if (controls != controlsAt(frames)) inputs.push_back({frames, controls});
    ++frames;
}

void Replay::cutTo(int frameCount) {
    frames = frameCount;
    inputs.erase(std::ranges::lower_bound(inputs, frames, {}, &Input::frame), inputs.end());
}

Replay readReplay(const json::Node& root) {
    root.refuseMisspellings({"frames", "seed", "inputs", "planet", "start", "drag"}, "a replay");
    Replay replay{
        .frames = readFrame(root.get("frames")),
        .seed = readSeed(root.find("seed")),
        .inputs = root.find("inputs").readEach(readInput),
        .planet = root.find("planet").textOr(),
        .doorsOpen = readFlag(root, "doorsOpen"),
        .orbInTow = readFlag(root, "orbInTow"),
        .isByAutopilot = readFlag(root, "autopilot"),
        .frozenAs = readFrozenDigest(root),
    };
    if (const json::Node drag = root.find("drag"))
        replay.drag = static_cast<DragModel>(drag.choice({dragModelNames.begin(), dragModelNames.end()}));
    if (const json::Node start = root.find("start")) replay.start = readPoint(start);
    std::ranges::stable_sort(replay.inputs, {}, &Replay::Input::frame);
    return replay;
}

std::string textOf(const Replay& replay) {
    Draft root = Draft::object();
    root.setUnless("planet", replay.planet, "")
        .set("frames", replay.frames)
        .set("seed", std::size_t{replay.seed});
    if (replay.start) root.set("start", draftPoint(*replay.start));
    if (replay.drag) root.set("drag", nameOf(*replay.drag));
    root.setUnlessEmpty("slipway", Draft::object()
                                       .setUnless("doorsOpen", replay.doorsOpen, false)
                                       .setUnless("orbInTow", replay.orbInTow, false)
                                       .setUnless("autopilot", replay.isByAutopilot, false)
                                       .setUnless("frozenAs", replay.frozenAs, ""));
    return json::write(root.set("inputs", Draft::arrayOf(replay.inputs, draftInput).onLines()));
}

std::optional<Replay> sampleReplay(std::string_view planetTitle) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with("resources/planet/replays/")) continue;
        if (Replay replay = readReplay(json::parse(std::string(file.text))); replay.planet == planetTitle)
            return replay;
    }
    return std::nullopt;
}

}  // namespace slipway::planet
