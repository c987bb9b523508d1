#include "core/airship/battle/reasons.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/travel_field.h"

namespace slipway::airship {
namespace {

/// What happens less often than this is not worth a sentence.
constexpr double leastShare = 0.15;
constexpr std::size_t mostOfOneSort = 3;
constexpr double leastQueuedMs = 5000;  // In a duel.

std::string inPercent(double share) {
    return decimal(100 * share, 0) + '%';
}

class Reasoner {
public:
    Reasoner(const Warship& ship, const Tally& tally, int runs) : ship_(ship), tally_(tally), runs_(runs) {}

    std::vector<Reason> all() {
        addDefeats();
        if (ship_.leftBehind > 0)
            reasons_.push_back({countOf(ship_.leftBehind, "module") +
                                " took no part, being detached or of an unknown type."});
        addCounted(tally_.lastLost, "was the last to go before {} of its defeats.", defeats_);
        addWaits(Activity::Unsupplied);
        addCounted(tally_.blewUp, "blew up in {} of the duels.", runs_);
        addCounted(tally_.ranDry, "ran out in {} of the duels.", runs_);
        addWaits(Activity::Unmanned);
        addFire();
        addQueue();
        addWaits(Activity::NoTarget);
        return std::move(reasons_);
    }

private:
    struct Finding {
        double share;
        std::size_t module;
        std::string predicate;
    };

    void addDefeats() {
        std::vector<std::pair<Defeat, int>> defeats(tally_.defeats.begin(), tally_.defeats.end());
        std::ranges::stable_sort(defeats, std::greater<>(), &std::pair<Defeat, int>::second);
        for (const auto& [defeat, count] : defeats) {
            reasons_.push_back({fmt::format("In {} it {}.", countOf(static_cast<std::size_t>(count), "duel"),
                                            phraseFor(defeat))});
            defeats_ += count;
        }
    }

    void addGreatest(std::vector<Finding> findings, double least = leastShare) {
        std::erase_if(findings, [&](const Finding& finding) { return finding.share < least; });
        std::ranges::stable_sort(findings, std::greater<>(), &Finding::share);
        findings.resize(std::min(findings.size(), mostOfOneSort));
        for (const Finding& finding : findings)
            reasons_.push_back({capitalized(ship_.describe(finding.module)) + ' ' + finding.predicate,
                                ship_.ship->itemRect(finding.module)});
    }

    void addCounted(const std::map<std::size_t, int>& counts, std::string_view predicate, int outOf) {
        std::vector<Finding> findings;
        for (const auto& [module, count] : counts) {
            const double share = static_cast<double>(count) / outOf;
            findings.push_back({share, module, fmt::format(fmt::runtime(predicate), inPercent(share))});
        }
        addGreatest(std::move(findings));
    }

    void addWaits(Activity activity) {
        std::vector<Finding> findings;
        for (std::size_t post = 0; post < ship_.posts.size(); ++post) {
            const Warship::Post& design = ship_.posts[post];
            const double share = tally_.posts[post].shareOf(activity);
            const std::string what = activity == Activity::Unsupplied
                                         ? fmt::format("waited for {}", fmt::join(design.type->needs, " or "))
                                     : activity == Activity::Unmanned ? "had no crew"
                                                                      : "had nothing in its arc and range";
            findings.push_back(
                {share, design.module, fmt::format("{} {} of the time.", what, inPercent(share))});
        }
        // No gun bears all the time.
        addGreatest(std::move(findings), activity == Activity::NoTarget ? 0.6 : leastShare);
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
            reasons_.push_back({fmt::format("Crew queued longest at {}: {} s a duel, all told.",
                                            nameOf(place), decimal(ms / 1000, 0)),
                                TileRect::of(place)});
    }

    const Warship& ship_;
    const Tally& tally_;
    int runs_;
    int defeats_ = 0;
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
                      .set("unmannedPercent", 100 * sheet.shareOf(Activity::Unmanned))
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
        verdict += fmt::format(" {} stopped undecided, after {} minutes or {} without a hit.",
                               countOf(static_cast<std::size_t>(series.undecided), "was", "were"),
                               longestDuelMs / 60'000, stalemateMs / 60'000);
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
