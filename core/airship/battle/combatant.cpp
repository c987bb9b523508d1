#include "core/airship/battle/combatant.h"

#include <algorithm>

#include "core/airship/analysis/totals.h"

namespace slipway::airship {
namespace {

/// How long a ship with no lift at all takes to fall. One that is a tenth short takes ten times as long.
constexpr double fallingMs = 5000;

}  // namespace

Combatant::Combatant(const Warship& ship, Dice& dice, std::vector<Track>* tracks)
    : vessel(ship, dice), design_(ship), crew_(vessel, tracks), sheets_(ship.posts.size()) {
    for (const Warship::Post& post : ship.posts)
        states_.push_back({post.type->weapon ? 0 : ship.combat[post.module].reloadMs});
}

void Combatant::consume(std::size_t post) {
    for (Crew::Post::Need& need : crew_.posts[post].needs) --need.stock;
}

Activity Combatant::run(std::size_t post, double ms) {
    const Warship::Post& design = design_.posts[post];
    const Crew::Post& crew = crew_.posts[post];
    State& state = states_[post];
    const bool isGun = design.type->weapon.has_value();
    if (design.crew > 0 && crew.hands == 0 && (isGun || design.needs.empty())) return Activity::Unmanned;
    if (ms < state.dueMs) return Activity::Working;

    const auto lacking = std::ranges::find(crew.needs, 0, &Crew::Post::Need::stock);
    const bool isStarved = lacking != crew.needs.end();
    // Until its first hand arrives, what it lacks is the crew.
    if (isGun && design.crew > 0 && crew.present == 0 &&
        (!isStarved || (sheets_[post].shots == 0 && lacking->underWay == 0)))
        return Activity::AwaitsCrew;
    if (std::exchange(state.isStarved, isStarved) != isStarved) {
        vessel.incidents.push_back(
            {ms, isStarved ? Incident::Sort::Starved : Incident::Sort::Supplied, design.module, 0,
             isStarved ? design.needs[static_cast<std::size_t>(lacking - crew.needs.begin())] : 0});
    }
    if (isStarved) return Activity::Unsupplied;
    if (isGun) return Activity::NoTarget;
    consume(post);
    state.dueMs = ms + design_.combat[design.module].reloadMs;
    return Activity::Working;
}

const std::vector<std::size_t>& Combatant::work(double ms) {
    crew_.work(ms);
    ready_.clear();
    idleLift_ = idleThrust_ = 0;
    for (std::size_t post = 0; post < states_.size(); ++post) {
        const Warship::Post& design = design_.posts[post];
        if (!vessel.stands(design.module)) continue;
        const Activity activity = run(post, ms);
        if (activity == Activity::NoTarget) {
            ready_.push_back(post);
            continue;
        }
        ++sheets_[post][activity];
        if (activity == Activity::Working || design.type->weapon) continue;
        idleLift_ += design.type->lift;
        idleThrust_ += design_.plan.modules()[design.module].thrust();
    }
    const double spare = vessel.lift() - idleLift_ - vessel.mass();
    if (std::exchange(isSinking_, isShortOfLift(spare)) != isShortOfLift(spare))
        vessel.incidents.push_back({ms, isSinking_ ? Incident::Sort::Sinking : Incident::Sort::Aloft});
    if (vessel.mass() > 0) fallen_ = std::max(0.0, fallen_ - spare / vessel.mass() * tickMs / fallingMs);
    return ready_;
}

void Combatant::fire(std::size_t post, double ms) {
    const Warship::Post& design = design_.posts[post];
    const double shortHanded =
        design.crew > 0 ? static_cast<double>(design.crew) / crew_.posts[post].hands : 1;
    consume(post);
    states_[post].dueMs = ms + design_.combat[design.module].reloadMs * shortHanded;
    ++sheets_[post][Activity::Working];
    ++sheets_[post].shots;
}

void Combatant::passSecond(double ms) {
    vessel.burnOneSecond(ms);
    crew_.giveOrders(ms);
    findSilence();
}

// The cause is that of the gun which comes nearest to firing.
void Combatant::findSilence() {
    Defeat cause = Defeat::NoGuns;
    bool canFire = false;
    for (std::size_t post = 0; post < states_.size(); ++post) {
        const Warship::Post& design = design_.posts[post];
        if (!design.type->weapon) continue;
        const bool stands = vessel.stands(design.module);
        const bool isManned = stands && (design.crew == 0 || crew_.posts[post].hands > 0);
        states_[post].isArmed = isManned && crew_.canSupply(post);
        canFire = canFire || states_[post].isArmed;
        cause = std::max(cause, isManned ? Defeat::GunsUnsupplied
                                : stands ? Defeat::GunsUnmanned
                                         : Defeat::GunsLost);
    }
    silence_ = canFire ? std::nullopt : std::optional(cause);
}

double Combatant::thrustPerMass() const {
    return vessel.mass() > 0 ? std::clamp((vessel.thrust() - idleThrust_) / vessel.mass(), 0.0, 1.0) : 0;
}

std::optional<Defeat> Combatant::fall() const {
    const bool lacksLift = isShortOfLift(vessel.lift() - vessel.mass());
    if (lacksLift && vessel.losses() == 0) return Defeat::TooHeavy;
    if (fallen_ < 1) return std::nullopt;
    return lacksLift ? Defeat::LostLift : Defeat::LiftStarved;
}

Outcome::Ship Combatant::finish(std::optional<Defeat> defeat) {
    std::ranges::stable_sort(vessel.incidents, {}, &Incident::ms);
    return {defeat, std::move(vessel.incidents), std::move(sheets_), std::move(crew_.queuedMs)};
}

}  // namespace slipway::airship
