#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/planet/flight/flight.h"
#include "core/planet/kind.h"
#include "tests/fuzz/target.h"

namespace slipway::planet {
namespace {

using fuzz::require;

void fly(const std::string& input) {
    static const auto level =
        std::make_shared<const Level>(static_cast<const Planet&>(*samplesOf(kind()).back()));
    Replay replay = readReplay(json::parse(input));
    require(textOf(readReplay(json::parse(textOf(replay)))) == textOf(replay),
            "a replay reads back the same");
    replay.cutTo(std::min(replay.frames, 10 * framesPerSecond));
    try {
        require(Flight(level, replay).last().frame <= replay.frames, "a flight ends with its replay");
    } catch (const CannotTry&) {
    }
}

}  // namespace
}  // namespace slipway::planet

void slipway::fuzz::tryInput(const std::string& input) {
    planet::fly(input);
}

SLIPWAY_FUZZ_TARGET
