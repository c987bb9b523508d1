#include "core/airship/battle/duel.h"

#include <algorithm>
#include <numeric>

#include "core/airship/analysis/gunnery.h"
#include "core/airship/battle/combatant.h"

namespace slipway::airship {
namespace {

constexpr int ticksPerSecond = static_cast<int>(1000 / tickMs);
constexpr int ticksPerLeg = 15 * ticksPerSecond;
constexpr double firstGap = 26;
constexpr double shotTilesPerSecond = 40;
constexpr double scatter = 0.1;  // Tiles aside at most, for each tile of flight.
constexpr int aimsPerTick = 2;

class Duel {
public:
    Duel(const Matchup& matchup, Luck luck, Footage* footage)
        : matchup_(matchup),
          footage_(footage),
          dice_(std::uint64_t{luck.seed} << 32U | luck.run),
          ships_{Combatant(matchup.ship(0), dice_, footage ? &footage->tracks.front() : nullptr),
                 Combatant(matchup.ship(1), dice_, footage ? &footage->tracks.back() : nullptr)},
          stance_{dice_.between(-1, 1), firstGap} {}

    Outcome run(const Job& job) {
        for (int tick = 0;; ++tick) {
            ms_ = tick * tickMs;
            if (tick % ticksPerSecond == 0) {
                job.throwIfCancelled();
                for (Combatant& ship : ships_) ship.passSecond(ms_);
            }
            if (tick % ticksPerLeg == 0) chooseLeg();
            stance_ = matchup_.toward(stance_, goal_, tilesPerSecond_ / ticksPerSecond);
            offset_ = matchup_.offsetAt(stance_);
            if (footage_) {
                footage_->offsets.push_back(offset_);
                footage_->fallen.push_back({ships_[0].fallen(), ships_[1].fallen()});
            }
            for (const std::size_t side : {0U, 1U}) {
                for (const std::size_t post : ships_.at(side).work(ms_)) serveGun(side, post);
            }
            landShots();
            const std::array defeats{defeatOf(0), defeatOf(1)};
            if (defeats[0] || defeats[1] || ms_ >= longestDuelMs || ms_ - lastHitMs_ >= stalemateMs)
                return {ms_, {ships_[0].finish(defeats[0]), ships_[1].finish(defeats[1])}};
        }
    }

private:
    struct Shot {
        std::size_t side;
        Matchup::Aim aim;
        double range;
        double damage;
        double dueMs;
    };

    /// A ship whose guns are silent strikes its colors once it is the more damaged, or if neither is.
    std::optional<Defeat> defeatOf(std::size_t side) const {
        const Combatant& own = ships_.at(side);
        const Combatant& other = ships_.at(1 - side);
        if (own.fall() || other.fall()) return own.fall();
        if (!own.silence() || std::ranges::count(shots_, side, &Shot::side) > 0) return std::nullopt;
        const double behind = own.vessel.damageShare() - other.vessel.damageShare();
        return behind > 0 || (behind == 0 && other.silence() && shots_.empty()) ? own.silence()
                                                                                : std::nullopt;
    }

    double initiativeOf(std::size_t side) const {
        const Combatant& ship = ships_.at(side);
        return ship.silence() ? 0 : (0.05 + ship.thrustPerMass()) * (ship.vessel.hasBridge() ? 1 : 0.25);
    }

    double firepowerAt(const Matchup::Option& option, std::size_t side) const {
        double firepower = 0;
        for (const std::size_t post : option.guns.at(side)) firepower += ships_.at(side).firepowerOf(post);
        return firepower;
    }

    /// One ship wins the initiative, and goes where its guns do best against the other's.
    void chooseLeg() {
        const double first = initiativeOf(0);
        const std::size_t side = dice_.share() * (first + initiativeOf(1)) < first ? 0 : 1;
        tilesPerSecond_ = 1.5 + 6 * ships_.at(side).thrustPerMass();
        // What the ships could hit when they were whole may be gone, so after a lull they close in.
        const bool isLull = ms_ - lastHitMs_ >= 2 * ticksPerLeg * tickMs;
        const std::vector<Matchup::Option>& options = matchup_.options();
        goal_ = {stance_.bearing + dice_.between(-2, 2), options.front().stance.gap};
        double best = 0;
        for (const Matchup::Option& option : options) {
            const double own = firepowerAt(option, side);
            if (own == 0 || (isLull && option.stance.gap > options.front().stance.gap)) continue;
            const double legsAway =
                matchup_.wayBetween(stance_, option.stance) / tilesPerSecond_ * ticksPerSecond / ticksPerLeg;
            const double merit =
                own * own / (own + firepowerAt(option, 1 - side)) / (1 + legsAway) * dice_.between(0.7, 1.3);
            if (merit > best) goal_ = option.stance;
            best = std::max(best, merit);
        }
        goal_.bearing += dice_.between(-0.2, 0.2);
    }

    void serveGun(std::size_t side, std::size_t post) {
        const Warship::Post& gun = matchup_.ship(side).posts[post];
        const std::vector<Vec2>& targets = matchup_.ship(1 - side).targets;
        const DeckPlan& other = ships_.at(1 - side).vessel.plan();
        std::optional<Matchup::Aim> aim;
        for (int tries = 0; !aim && tries < aimsPerTick && !targets.empty(); ++tries)
            aim = matchup_.aim(side, gun.module, targets[dice_.below(targets.size())], offset_,
                               ships_.at(side).vessel.plan(), other);
        if (!aim) return ships_.at(side).holdFire(post);

        ships_.at(side).fire(post, ms_);
        const double firstRoll = dice_.share();
        aim->heading =
            normalized(aim->heading + perpendicular(aim->heading) * (scatter * (firstRoll - dice_.share())));
        const double range = gun.type->weapon->range;
        const std::optional<Impact> impact = firstInLine(other, aim->muzzle, aim->heading, range);
        const double reach = impact ? impact->reach : range;
        const double dueMs = ms_ + 1000 * reach / shotTilesPerSecond;
        if (impact)
            shots_.push_back({side, *aim, range, matchup_.ship(side).combat[gun.module].damage, dueMs});
        if (!footage_) return;
        footage_->shots.push_back({side, matchup_.ship(side).plan.modules()[gun.module].muzzle(),
                                   aim->muzzle + aim->heading * reach, ms_, dueMs, impact.has_value()});
    }

    /// What a shot has left after destroying a module goes on to the next.
    void landShots() {
        const auto isDue = [&](const Shot& shot) { return shot.dueMs <= ms_; };
        for (const Shot& shot : shots_) {
            Vessel& target = ships_.at(1 - shot.side).vessel;
            for (double damage = isDue(shot) ? shot.damage : 0; damage > 0;) {
                const std::optional<Impact> impact =
                    firstInLine(target.plan(), shot.aim.muzzle, shot.aim.heading, shot.range);
                if (!impact) break;
                damage = target.strike(impact->module, damage, ms_);
                lastHitMs_ = ms_;
            }
        }
        std::erase_if(shots_, isDue);
    }

    const Matchup& matchup_;
    Footage* footage_;
    Dice dice_;
    std::array<Combatant, 2> ships_;
    Stance stance_;
    Stance goal_;
    double tilesPerSecond_ = 0;
    Vec2 offset_;
    std::vector<Shot> shots_;
    double ms_ = 0;
    double lastHitMs_ = 0;
};

}  // namespace

std::string_view phraseFor(Defeat defeat) {
    constexpr std::array phrases{"fell, being too heavy to fly",
                                 "fell, having lost its lift",
                                 "fell, with no fuel or crew for its lift",
                                 "gave up, having no guns",
                                 "gave up, having lost all its guns",
                                 "gave up, with no crew for its guns",
                                 "gave up, with no shot for its guns"};
    return phrases.at(static_cast<std::size_t>(defeat));
}

double Timesheet::shareOf(Activity activity) const {
    const std::int64_t all = std::accumulate(ticks.begin(), ticks.end(), std::int64_t{0});
    return all > 0 ? static_cast<double>((*this)[activity]) / static_cast<double>(all) : 0;
}

std::optional<std::size_t> Outcome::winner() const {
    if (ships[0].defeat.has_value() == ships[1].defeat.has_value()) return std::nullopt;
    return ships[0].defeat ? 1 : 0;
}

Outcome fight(const Matchup& matchup, Luck luck, Footage* footage, const Job& job) {
    return Duel(matchup, luck, footage).run(job);
}

}  // namespace slipway::airship
