#include "core/airship/battle/reasons.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/travel_field.h"

namespace slipway::airship {
namespace {

/// What happens less often than this is not worth a sentence.
constexpr double leastShare = 0.15;
constexpr double leastShareOfDuels = 0.1;
constexpr double leastLateMs = 8000;
constexpr std::size_t mostOfOneSort = 3;
constexpr double leastQueuedMs = 5000;  // In a duel.

std::string inPercent(double share) {
    return decimal(100 * share, 0) + '%';
}

class Reasoner {
public:
    Reasoner(const Warship& ship, const Tally& tally, int runs) : ship_(ship), tally_(tally), runs_(runs) {}

    std::vector<Reason> all() {
        std::vector<std::pair<Defeat, int>> defeats(tally_.defeats.begin(), tally_.defeats.end());
        std::ranges::stable_sort(defeats, std::greater<>(), &std::pair<Defeat, int>::second);
        const std::size_t first = std::min<std::size_t>(1, defeats.size());
        addDefeats(std::span(defeats).first(first));
        if (ship_.leftBehind > 0)
            reasons_.push_back({countOf(ship_.leftBehind, "module") +
                                " took no part, being detached or of an unknown type."});
        if (tally_.defeats.contains(Defeat::TooHeavy)) return std::move(reasons_);

        addCounted(tally_.fatalLosses, "was lost, and took the ship down with it, in {} of the duels.");
        addWaits(Activity::Unsupplied, {});
        addCounted(tally_.blewUp, "blew up in {} of the duels.");
        addCounted(tally_.ranDry, "ran out in {} of the duels.");
        addWaits(Activity::Unmanned, "had no crew");
        addFire();
        addLateCrew();
        addQueue();
        addWaits(Activity::NoTarget, "had nothing in its arc and range");
        addDefeats(std::span(defeats).subspan(first));
        return std::move(reasons_);
    }

private:
    struct Finding {
        double weight;
        std::size_t module;
        std::string predicate;
    };

    void addDefeats(std::span<const std::pair<Defeat, int>> defeats) {
        for (const auto& [defeat, count] : defeats)
            reasons_.push_back({fmt::format("In {} it {}.", countOf(static_cast<std::size_t>(count), "duel"),
                                            phraseFor(defeat))});
    }

    void addGreatest(std::vector<Finding> findings, double least) {
        std::erase_if(findings, [&](const Finding& finding) { return finding.weight < least; });
        std::ranges::stable_sort(findings, std::greater<>(), &Finding::weight);
        findings.resize(std::min(findings.size(), mostOfOneSort));
        for (const Finding& finding : findings)
            reasons_.push_back({capitalized(ship_.describe(finding.module)) + ' ' + finding.predicate,
                                ship_.ship->itemRect(finding.module)});
    }

    void addCounted(const std::map<std::size_t, int>& counts, std::string_view predicate) {
        std::vector<Finding> findings;
        for (const auto& [module, count] : counts) {
            const double share = static_cast<double>(count) / runs_;
            findings.push_back({share, module, fmt::format(fmt::runtime(predicate), inPercent(share))});
        }
        addGreatest(std::move(findings), leastShareOfDuels);
    }

    /// With no `what`, they wait for what they need.
    void addWaits(Activity activity, const std::string& what) {
        std::vector<Finding> findings;
        for (std::size_t post = 0; post < ship_.posts.size(); ++post) {
            const Warship::Post& design = ship_.posts[post];
            if (!design.type->weapon && design.needs.empty()) continue;
            const double share = tally_.posts[post].shareOf(activity);
            const std::string wait =
                what.empty() ? fmt::format("waited for {}", fmt::join(design.type->needs, " or ")) : what;
            findings.push_back(
                {share, design.module, fmt::format("{} {} of the time.", wait, inPercent(share))});
        }
        // No gun bears all the time.
        addGreatest(std::move(findings), activity == Activity::NoTarget ? 0.6 : leastShare);
    }

    void addLateCrew() {
        const auto latest = std::ranges::max_element(
            tally_.posts, {}, [](const Timesheet& sheet) { return sheet[Activity::AwaitsCrew]; });
        if (latest == tally_.posts.end()) return;
        const double ms = static_cast<double>((*latest)[Activity::AwaitsCrew]) * tickMs / runs_;
        const std::size_t module =
            ship_.posts[static_cast<std::size_t>(latest - tally_.posts.begin())].module;
        addGreatest({{ms, module,
                      fmt::format("waited {} s for its crew to run and queue from their berths.",
                                  decimal(ms / 1000, 0))}},
                    leastLateMs);
    }

    void addFire() {
        const double share = tally_.damage > 0
                                 ? static_cast<double>(tally_.fireDamage) / static_cast<double>(tally_.damage)
                                 : 0;
        if (share >= leastShare)
            reasons_.push_back({fmt::format("Fire did {} of the damage.", inPercent(share))});
    }

    void addQueue() {
        Tile worst;
        for (const Tile tile : tally_.queuedMs.tiles()) {
            if (tally_.queuedMs[tile] > tally_.queuedMs[worst]) worst = tile;
        }
        const double ms = static_cast<double>(tally_.queuedMs[worst]) / runs_;
        const Tile place = ship_.frame.corner + worst;
        if (ms >= leastQueuedMs)
            reasons_.push_back({fmt::format("Carriers queued longest at {}, for {} s a duel between them.",
                                            nameOf(place), decimal(ms / 1000, 0)),
                                TileRect::of(place)});
    }

    const Warship& ship_;
    const Tally& tally_;
    int runs_;

    std::vector<Reason> reasons_;
};

json::Draft draftShip(const Matchup& matchup, const Series& series, std::size_t side) {
    using json::Draft;
    const Warship& ship = matchup.ship(side);
    Draft guns = Draft::array();
    for (std::size_t post = 0; post < ship.posts.size(); ++post) {
        if (!ship.posts[post].type->weapon) continue;
        const Timesheet& sheet = series.tallies.at(side).posts[post];
        const Tile corner = ship.ship->itemRect(ship.posts[post].module).corner;
        guns.push(Draft::object()
                      .set("x", corner.x)
                      .set("y", corner.y)
                      .set("shots", static_cast<double>(sheet.shots) / series.runs)
                      .set("unsuppliedPercent", 100 * sheet.shareOf(Activity::Unsupplied))
                      .set("unmannedPercent",
                           100 * (sheet.shareOf(Activity::Unmanned) + sheet.shareOf(Activity::AwaitsCrew)))
                      .set("noTargetPercent", 100 * sheet.shareOf(Activity::NoTarget)));
    }
    return Draft::object()
        .set("name", matchup.nameOf(side))
        .set("winPercent", 100 * series.scoreOf(side).share())
        .set("marginPercent", 100 * series.scoreOf(side).margin())
        .set("reasons", Draft::arrayOf(reasonsFor(matchup, series, side),
                                       [](const Reason& reason) { return Draft(reason.text); }))
        .set("guns", std::move(guns));
}

}  // namespace

std::vector<Reason> reasonsFor(const Matchup& matchup, const Series& series, std::size_t side) {
    return Reasoner(matchup.ship(side), series.tallies.at(side), series.runs).all();
}

std::string verdictOn(const Matchup& matchup, const Series& series) {
    std::string verdict =
        fmt::format("Wins {} of {} against {}: {} won, {} lost, {} drawn.", series.scoreOf(0).text(),
                    countOf(static_cast<std::size_t>(series.runs), "duel"), matchup.nameOf(1), series.wins[0],
                    series.wins[1], series.draws());
    if (series.undecided > 0)
        verdict += fmt::format(" {} stopped as undecided.",
                               countOf(static_cast<std::size_t>(series.undecided), "draw was", "draws were"));
    return verdict;
}

json::Draft summaryOf(const Matchup& matchup, const Series& series) {
    using json::Draft;
    return Draft::object()
        .set("wins", Draft::array({series.wins[0], series.wins[1]}))
        .set("draws", series.draws())
        .set("undecided", series.undecided)
        .set("meanSeconds", series.meanMs / 1000)
        .set("verdict", verdictOn(matchup, series))
        .set("ships", Draft::array({draftShip(matchup, series, 0), draftShip(matchup, series, 1)}));
}

}  // namespace slipway::airship
