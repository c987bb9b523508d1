#include "core/planet/autopilot/search.h"

#include <algorithm>

namespace slipway::planet {
namespace {

/// The first flies briskly. The others are for tight places, where what is new counts for more than speed.
constexpr std::array<Temper, 3> tempers{{
    {.lookAheadSeconds = 0.7,
     .haste = 1,
     .thrift = 0.5,
     .caution = 3,
     .curiosity = 2,
     .restlessness = 0.2,
     .holdShare = 1.3},
    {.lookAheadSeconds = 0.3,
     .haste = 0.2,
     .thrift = 0,
     .caution = 0.7,
     .curiosity = 2,
     .restlessness = 0.05,
     .holdShare = 1,
     .shootsCreatures = false},
    {.lookAheadSeconds = 0.5,
     .haste = 0.5,
     .thrift = 0.3,
     .caution = 2,
     .curiosity = 1,
     .restlessness = 0.1,
     .holdShare = 1.3},
}};

// In frames, as a sortie has it.
constexpr double firstPatience = 4e5;
constexpr double patienceGrowth = 2;
constexpr double mostPatience = 1e7;

/// What a sortie costs before it flies. Those that end at once would otherwise never use up the budget.
constexpr std::int64_t framesOfSettingOut = 20'000;

/// The sorties along one guide.
struct Campaign {
    Sortie next() const {
        Sortie sortie{.temper = tempers[stuck % tempers.size()],
                      .lead = lead,
                      .patience = static_cast<std::int64_t>(
                          std::min(firstPatience * std::pow(patienceGrowth, stuck), mostPatience))};
        // Where fuel is short, it takes the best flight and not just one that gets through.
        const double thirst = std::sqrt(dryRuns);
        sortie.temper.thrift += 1.5 * thirst;
        sortie.temper.curiosity /= 1 + 3 * thirst;
        sortie.temper.restlessness /= 1 + 3 * thirst;
        return sortie;
    }

    void learnFrom(const SortieResult& result) {
        frames += result.frames + framesOfSettingOut;
        lead = result.best;
        if (result.ranDry) {
            ++dryRuns;
            stuck = 0;
            lead.cutTo(0);
        } else {
            ++stuck;
        }
    }

    Replay lead;
    std::size_t stuck = 0;  ///< Sorties, since the last that ran dry.
    int dryRuns = 0;
    std::int64_t frames = 0;
};

}  // namespace

SortieResult searchForWin(const Course& course, std::span<const Guide> guides, const Replay& lead,
                          std::int64_t mostFrames, Team& team, const Job& job) {
    std::vector<Campaign> campaigns(guides.size(), {lead});
    SortieResult nearest{.best = lead};
    nearest.best.cutTo(0);
    std::int64_t frames = 0;
    for (std::int64_t spent = 0; spent < mostFrames && !nearest.isFinal();) {
        // Each guide gets a third of the time of the one before it.
        const auto dueOf = [&](const Campaign& campaign) {
            return (static_cast<double>(campaign.frames) + firstPatience) *
                   std::pow(3, &campaign - campaigns.data());
        };
        const auto index =
            static_cast<std::size_t>(std::ranges::min_element(campaigns, {}, dueOf) - campaigns.begin());
        Sortie sortie = campaigns[index].next();
        sortie.guide = &guides[index];
        sortie.mostFrames = mostFrames - spent;
        const double done = static_cast<double>(spent) / static_cast<double>(mostFrames);
        const Job part{job.stop, [&](const Progress& progress) {
                           job.report({std::lerp(done, 1, progress.fraction), "Searching for a win"});
                       }};

        const SortieResult result = flySortie(course, sortie, team, part);
        frames += result.frames;
        spent += result.frames + framesOfSettingOut;
        campaigns[index].learnFrom(result);
        if (result.isFinal() || result.progress >= nearest.progress) nearest = result;
    }
    nearest.frames = frames;
    return nearest;
}

}  // namespace slipway::planet
