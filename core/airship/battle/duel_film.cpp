#include "core/airship/battle/duel_film.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::airship {
namespace {

bool isGrave(const Warship& ship, const Incident& incident) {
    if (!incident.isLoss())
        return incident.sort == Incident::Sort::BlewUp || incident.sort == Incident::Sort::Sinking;
    const ModuleType& type = *ship.plan.modules()[incident.module].type;
    return type.weapon || type.lift > 0 || type.isBridge || type.isStore();
}

/// Empty for what happens too often to be logged.
std::string sentenceFor(const Warship& ship, const std::vector<Incident>& all, std::size_t index) {
    using enum Incident::Sort;
    const Incident& incident = all[index];
    const auto about = [&](const std::string& predicate) {
        return capitalized(ship.describe(incident.module)) + ' ' + predicate + '.';
    };
    const auto isOfPiece = [&](const Incident& other) {
        return other.sort == BrokeOff && other.index == incident.index;
    };
    switch (incident.sort) {
        case Ignited: return about("is on fire");
        case Doused: return about("is doused");
        case Destroyed: return about("is destroyed");
        case BlewUp: return about("blows up");
        case RanDry: return about("is out of " + ship.resources[incident.index]);
        case Sinking: return "It is short of lift, and loses height.";
        case Aloft: return "It has lift enough again.";
        case Starved:
            return ship.plan.modules()[incident.module].type->weapon
                       ? ""
                       : about("stops for want of " + ship.resources[incident.index]);
        case BrokeOff: {
            if (isOfPiece(all[index - 1])) return {};
            const auto first = all.begin() + static_cast<std::ptrdiff_t>(index);
            const auto more =
                static_cast<std::size_t>(std::find_if_not(first, all.end(), isOfPiece) - first) - 1;
            return about(more > 0 ? "breaks off, with " + countOf(more, "other module") : "breaks off");
        }
        default: return {};
    }
}

}  // namespace

DuelFilm::DuelFilm(std::shared_ptr<const Matchup> ships, Luck luck, const Job& job)
    : matchup(std::move(ships)),
      outcome(fight(*matchup, luck, &footage, job)),
      debris(dropDebris(*matchup, outcome, footage, job)) {
    for (const std::size_t side : {0U, 1U}) {
        const std::vector<Incident>& incidents = outcome.ships.at(side).incidents;
        for (std::size_t index = 0; index < incidents.size(); ++index) {
            if (std::string text = sentenceFor(matchup->ship(side), incidents, index); !text.empty())
                log.push_back({incidents[index].ms, side, std::move(text),
                               isGrave(matchup->ship(side), incidents[index])});
        }
    }
    std::ranges::stable_sort(log, {}, &Entry::ms);
    log.push_back({outcome.ms, outcome.winner().value_or(0), result(), true});
}

std::string DuelFilm::result() const {
    const auto& [first, second] = outcome.ships;
    if (const std::optional<std::size_t> winner = outcome.winner())
        return fmt::format("The winner is {}. The other {}.", matchup->nameOf(*winner),
                           phraseFor(*outcome.ships.at(1 - *winner).defeat));
    if (first.defeat && first.defeat == second.defeat)
        return fmt::format("A draw. Each {}.", phraseFor(*first.defeat));
    if (first.defeat && second.defeat)
        return fmt::format("A draw. One {}, and the other {}.", phraseFor(*first.defeat),
                           phraseFor(*second.defeat));
    return outcome.ms >= longestDuelMs ? "A draw: time is up." : "A draw: neither can hit the other.";
}

std::string DuelFilm::captionOf(int frame) const {
    return clockOf(std::min(msAt(frame), outcome.ms) / 1000) + " of " + clockOf(outcome.ms / 1000);
}

Vec2 DuelFilm::placeOf(std::size_t side, Vec2 point, double ms) const {
    const double ticks = ms / tickMs;
    const auto tick = static_cast<std::size_t>(ticks);
    const Vec2 offset = lerp(footage.offsetAt(tick), footage.offsetAt(tick + 1), ticks - std::floor(ticks));
    return matchup->ship(0).frame.corner.corner() + (side == 0 ? point : matchup->toOther(1, point, offset));
}

Box DuelFilm::boundsOf(std::size_t side, double ms) const {
    return Box::around(placeOf(side, {}, ms), placeOf(side, matchup->ship(side).frame.box().size(), ms));
}

sound::Cues DuelFilm::soundsAt(int frame) {
    using enum sound::Effect;
    const auto isNow = [&](double ms) { return frameAt(ms) == frame; };
    sound::Cues cues;
    for (const Footage::Shot& shot : footage.shots) {
        if (isNow(shot.firedMs)) cues.push_back({Shot, shot.side == 0 ? 0.8 : 0.5});
        if (shot.hits && isNow(shot.endMs)) cues.push_back({Thud, shot.side == 0 ? 0.4 : 0.7});
    }
    for (const Outcome::Ship& ship : outcome.ships) {
        for (const Incident& incident : ship.incidents) {
            if (incident.sort == Incident::Sort::Destroyed && isNow(incident.ms))
                cues.push_back({Crush, 0.5});
            if (incident.sort == Incident::Sort::BlewUp && isNow(incident.ms)) cues.push_back({Explosion});
        }
        if (ship.hasFallen() && msAt(frame) > outcome.ms) cues.push_back({Groan, 0.7});
    }
    if (frame == 1 || isNow(outcome.ms)) cues.push_back({Chime, 0.6});
    return cues;
}

}  // namespace slipway::airship
