#include "core/submarine/dive/flood.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/direction.h"
#include "core/geometry/polygon.h"
#include "core/submarine/dive/waterways.h"
#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {
namespace {

// Seconds. A step also fills no room by more than `mostFillInStep` of it.
constexpr double firstStep = 1e-3;
constexpr double leastStep = 1e-6;
constexpr double longestStep = 1;
constexpr double mostFillInStep = 0.005;

/// Past this many moments every other one is dropped.
constexpr std::size_t mostFloodMoments = 900;

/// Seconds that the boat takes for most of a change of trim, and degrees of one that the water is told of.
constexpr double trimLag = 4;
constexpr double finestTilt = 0.25;

/// It has come to rest once, for this many seconds, the water has risen by under this share of the most
/// inflow.
constexpr double restSeconds = 10;
constexpr double restShare = 1e-3;

/// The water that moves with a sinking boat weighs as much as it does, and its drag coefficient is 1.
constexpr double addedMassFactor = 2;

Opening holeOf(const Breach& breach, const RoomMap& map) {
    if (map.at(breach.tile) != solid) throw CannotTry("There is no wall on " + nameOf(breach.tile) + ".");
    const std::optional<Region> room = roomBehind(map, breach.tile);
    if (!room)
        throw CannotTry("The wall on " + nameOf(breach.tile) +
                        " does not stand between the sea and a dry room.");
    return {sea, *room, breach.tile.center(), breach.area};
}

/// The depth at which a boat is crushed, as its rooms come under the sea's pressure. It dives the hull only
/// once the formulas leave a doubt.
class CrushWatch {
public:
    explicit CrushWatch(const SubmarineStudy& intact) : intact_(intact) {}

    /// None where that cannot be told.
    std::optional<bool> isCrushed(const Flooding& flooding, double depth, const Job& job) {
        if (!study_ || flooding.count() != study_->flooding.count()) {
            study_ = SubmarineStudy(intact_, flooding).completed(job);
            trusted_ = 0;
        }
        if (study_->isUnsolved()) return std::nullopt;
        if (depth <= trusted_) return false;
        if (!study_->sounding && !study_->isDoubtfulAt(depth)) {
            trusted_ = depth;
            return false;
        }
        if (!study_->sounding) study_ = study_->dived(Trials::Brief, job);
        if (depth <= study_->sounding->depth) return false;
        return study_->sounding->hasGivenUp() ? std::nullopt : std::optional(true);
    }

private:
    const SubmarineStudy& intact_;
    std::shared_ptr<const SubmarineStudy> study_;
    double trusted_ = 0;  ///< m
};

class Flooder {
public:
    Flooder(const SubmarineStudy& intact, const Breach& breach, const Job& job)
        : intact_(intact),
          job_(job),
          ways_(*intact.boat, *intact.hull, holeOf(breach, intact.hull->map)),
          crush_(intact),
          length_(boundsOf(intact.hull->places()).size().x + 1),
          now_{.depth = breach.depth,
               .trim = breach.isHeld ? 0 : intact.floating.hoverTrim(),
               .reserve = intact.floating.ballastToHover()} {
        flood_.breach = breach;
        flood_.fullSeconds.resize(intact.hull->rooms().size());
    }

    Flood run() {
        tiltWater();
        record();
        while (now_.seconds < flood_.breach.seconds && !isOver_) {
            job_.throwIfCancelled();
            const double seconds = std::min({step_, interval_, flood_.breach.seconds - now_.seconds});
            if (ways_.advance(seconds, now_.depth)) {
                follow(seconds);
            } else if (step_ = seconds / 2; step_ < leastStep) {
                conclude(Flood::Outcome::NotChecked);
                isOver_ = true;
            }
        }
        record();
        return std::move(flood_);
    }

private:
    void follow(double seconds) {
        now_.seconds += seconds;
        now_.inflow = ways_.inflow();
        now_.pumped = ways_.pumped();
        mostInflow_ = std::max(mostInflow_, now_.inflow);
        step_ = std::min(2 * step_, longestStep);

        Floating floating = intact_.floating;
        bool isRising = false;
        for (const Waterways::Vessel& vessel : ways_.vessels()) {
            floating = floating.without(vessel.basin.weightOf(vessel.volume));
            if (vessel.isFull() && !flood_.fullSeconds[vessel.room])
                flood_.fullSeconds[vessel.room] = now_.seconds;
            if (vessel.rate != 0)
                step_ = std::min(step_, mostFillInStep * vessel.basin.capacity() / std::abs(vessel.rate));
            isRising = isRising || std::abs(vessel.rate) > restShare * mostInflow_;
        }
        now_.reserve = floating.ballastToHover();
        const bool isMoving = !flood_.breach.isHeld && move(floating, seconds);
        if (isRising || isMoving) lastStir_ = now_.seconds;
        judge();
        if (now_.seconds >= static_cast<double>(flood_.moments.size()) * interval_) record();
    }

    /// Returns whether it is still turning or sinking.
    bool move(const Floating& floating, double seconds) {
        const double turn =
            Direction::fromDegrees(now_.trim).turnTo(Direction::fromDegrees(floating.hoverTrim()));
        now_.trim += turn * (1 - std::exp(-seconds / trimLag));
        if (std::abs(now_.trim - tilt_) > finestTilt) tiltWater();

        const double mass = addedMassFactor * intact_.floating.displaced.mass;
        const double drag = seaDensity * length_ * speed_ / 2;
        speed_ =
            std::max(0.0, (speed_ - seconds * now_.reserve * gravity / mass) / (1 + seconds * drag / mass));
        now_.depth += speed_ * seconds;
        return speed_ > 0 || std::abs(turn) > finestTilt;
    }

    void tiltWater() {
        tilt_ = now_.trim;
        ways_.tilt(now_.down());
    }

    void judge() {
        using enum Flood::Outcome;
        const bool isFree = !flood_.breach.isHeld;
        if (isFree && now_.reserve < 0) conclude(Sinks);
        if (isFree && std::abs(now_.trim) > intact_.boat->limit(&RuleLimits::capsizeTrim)) conclude(Capsizes);

        // A room stays under the sea's pressure once it has been, as far as the hull's strength goes.
        for (const Waterways::Vessel& vessel : ways_.vessels()) {
            if (vessel.head - vessel.basin.top() > now_.depth / 2) pressed_ = pressed_.with(vessel.room);
        }
        if (std::ranges::all_of(flood_.fullSeconds, &std::optional<double>::has_value)) {
            conclude(NoRoomLeft);
            isOver_ = now_.seconds > *std::ranges::max(flood_.fullSeconds) + restSeconds;
        } else if (!flood_.crushedSeconds) {
            const std::optional<bool> isCrushed = crush_.isCrushed(pressed_, now_.depth, {job_.stop});
            if (isCrushed != false) conclude(isCrushed ? Crushed : NotChecked);
            if (isCrushed == true) flood_.crushedSeconds = now_.seconds;
            isOver_ = isFree && isCrushed != false;
        }
        if (now_.seconds < lastStir_ + restSeconds) return;
        conclude(Holds);
        isOver_ = true;
    }

    /// The first outcome stands.
    void conclude(Flood::Outcome outcome) {
        if (flood_.outcome != Flood::Outcome::Undecided) return;
        flood_.outcome = outcome;
        if (outcome != Flood::Outcome::Holds && outcome != Flood::Outcome::NotChecked)
            flood_.lostSeconds = now_.seconds;
    }

    void record() {
        if (flood_.moments.size() >= mostFloodMoments) {
            std::size_t index = 0;
            std::erase_if(flood_.moments, [&](const Flood::Moment&) { return index++ % 2 == 1; });
            interval_ *= 2;
        }
        Flood::Moment& moment = flood_.moments.emplace_back(now_);
        for (const Waterways::Vessel& vessel : ways_.vessels()) {
            moment.volume += vessel.volume;
            moment.water.push_back(
                {vessel.room, vessel.volume / vessel.basin.capacity(), vessel.basin.heightOf(vessel.volume)});
        }
        job_.report({now_.seconds / flood_.breach.seconds, "Flooding: " + clockOf(now_.seconds)});
    }

    const SubmarineStudy& intact_;
    const Job& job_;
    Waterways ways_;
    CrushWatch crush_;
    double length_;      ///< m
    Flood::Moment now_;  ///< Without the water.
    Flood flood_;
    Flooding pressed_;
    double speed_ = 0;  ///< m/s, down.
    double tilt_ = 0;   ///< The trim that the water knows of.
    double step_ = firstStep;
    double interval_ = 1 / flood_.frameRate();
    double mostInflow_ = 0;
    double lastStir_ = 0;
    bool isOver_ = false;
};

}  // namespace

Vec2 Flood::Moment::down() const {
    const Vec2 unit = Direction::fromDegrees(trim).unit();
    return {unit.y, unit.x};
}

std::string Flood::captionOf(int frame) const {
    return clockOf(moments[frame].seconds);
}

std::string Flood::prospectAt(const Moment& moment) const {
    const std::string name = capitalized(std::string(nameOf(outcome)));
    if (outcome == Outcome::Undecided) return "Still undecided after " + clockOf(breach.seconds);
    if (outcome == Outcome::Holds) return moments.back().volume > 0 ? "The boat holds" : "The pumps keep up";
    if (!lostSeconds) return name + ": a solver gave up";
    if (moment.seconds < *lostSeconds)
        return name + " in " + clockOf(std::ceil(*lostSeconds - moment.seconds));
    if (crushedSeconds > moment.seconds)
        return name + "; crushed in " + clockOf(std::ceil(*crushedSeconds - moment.seconds));
    return crushedSeconds ? "Crushed" : name;
}

std::string_view nameOf(Flood::Outcome outcome) {
    constexpr std::array<std::string_view, 7> names{"holds",   "undecided",    "sinks",      "capsizes",
                                                    "crushed", "no room left", "not checked"};
    return names.at(static_cast<std::size_t>(outcome));
}

Flood simulateFlood(const SubmarineStudy& intact, const Breach& breach, const Job& job) {
    return Flooder(intact, breach, job).run();
}

}  // namespace slipway::submarine
