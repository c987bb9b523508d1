#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/airship/battle/debris.h"
#include "core/check/trial.h"

namespace slipway::airship {

/// One duel, for the player. It is the very one that a Series has for that luck.
class DuelFilm final : public Trial {
public:
    struct Entry {
        double ms;
        std::size_t side;
        std::string text;  ///< A sentence.
        bool isGrave;
    };

    DuelFilm(std::shared_ptr<const Matchup> ships, Luck luck, const Job& job = {});

    int lastFrame() const override { return frameAt(outcome.ms + Debris::lastsMs); }
    double frameRate() const override { return 50; }
    std::string captionOf(int frame) const override;
    bool hasSound() const override { return true; }
    sound::Cues soundsAt(int frame) override;

    double msAt(int frame) const { return 1000 * frame / frameRate(); }
    int frameAt(double ms) const { return static_cast<int>(std::ceil(ms * frameRate() / 1000)); }
    /// A point of one ship, in the tiles of the first one's design.
    Vec2 placeOf(std::size_t side, Vec2 point, double ms) const;
    Box boundsOf(std::size_t side, double ms) const;
    /// How it ended, in a sentence or two.
    std::string result() const;

    std::shared_ptr<const Matchup> matchup;
    Footage footage;
    Outcome outcome;
    std::vector<Debris> debris;
    std::vector<Entry> log;  ///< In the order of time.
};

}  // namespace slipway::airship
