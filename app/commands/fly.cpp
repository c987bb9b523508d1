#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/base/read_file.h"
#include "core/json/parse.h"
#include "core/planet/flight/flight.h"
#include "core/planet/kind.h"

namespace slipway {

Exit runFly(const FlyCall& call) {
    const auto design = loadDesignAs<planet::Planet>(call.file, call.project, planet::kind());
    const planet::Replay replay =
        workingOn(call.replay, [&] { return planet::readReplay(json::parse(readInput(call.replay))); });
    const planet::Flight flight(std::make_shared<planet::Level>(*design), replay);
    if (flight.last().outcome == planet::Outcome::Failed)
        throw std::runtime_error(fmt::format("{} (in frame {} of {})",
                                             flight.course().describeEnding(flight.last()),
                                             flight.lastFrame(), call.file));
    if (!flight.isAsFrozen(replay))
        printDiagnostic(
            call.file +
            ": the planet or a script has changed since this flight was frozen, and it now leads elsewhere.");
    printJson(flight.summary());

    const planet::FlightState& last = flight.last();
    if (call.expected.empty() || call.expected == nameOf(last.outcome)) return Exit::Done;
    const bool hasEnded = last.outcome != planet::Outcome::Flying;
    const Vec2 place = hasEnded ? last.ending.at : last.ship.position;
    printDiagnostic(
        fmt::format("{}: expected {}, but at frame {} and ({}, {}): {}", call.file, call.expected, last.frame,
                    decimal(place.x), decimal(place.y),
                    hasEnded ? flight.course().describeEnding(last) : "The ship is still flying."));
    return Exit::HasErrors;
}

}  // namespace slipway
