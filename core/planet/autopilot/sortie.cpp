#include "core/planet/autopilot/sortie.h"

#include <algorithm>

#include "core/planet/autopilot/frontier.h"
#include "core/planet/autopilot/gunner.h"
#include "core/planet/flight/engine.h"

namespace slipway::planet {
namespace {

/// So many flights are taken on at once. It does not depend on the team, so neither does the result.
constexpr std::size_t batchSize = 32;
constexpr int batchesBetweenReports = 100;

/// After taking on so many flights that have no fuel, it is clear that fuel must be saved earlier.
constexpr int mostDryFlights = 300;

constexpr double mostFrontierBytes = 50e6;
constexpr std::size_t wrecksSampled = 60;

/// The keys, for some frames.
struct Hold {
    std::int8_t turn = 0;
    bool thrust = false;
    bool tractor = false;
    std::uint32_t shots = 0;  ///< A bit for each frame in which it fires.
};

constexpr std::array<Hold, 6> everyHold{
    {{0, false}, {0, true}, {1, false}, {1, true}, {-1, false}, {-1, true}}};

/// How long holds are for one ship.
struct Tempo {
    Tempo(const Course& course, double holdShare) {
        constexpr double degreesOfHold = 35;
        const double degreesOfFrame = *course.ship.turnRate * frameSeconds;
        const double framesOfTurn = degreesOfFrame > 0 ? degreesOfHold / degreesOfFrame : 1;
        const double usual = std::max(10 * Scale(course).seconds, framesOfTurn / 2);
        holdFrames = static_cast<int>(std::clamp(std::round(holdShare * usual), 2.0, 30.0));
        turnFrames = static_cast<int>(
            std::clamp<double>(std::round(framesOfTurn * std::max(holdShare, 1.0)), 1, holdFrames));
        turnShare = std::min(framesOfTurn, 1.0);
    }

    Controls controlsOf(const Hold& hold, int frame) const {
        return {.thrust = hold.thrust,
                .turn = frame < turnFrames ? hold.turn * turnShare : 0,
                .fire = (hold.shots >> static_cast<unsigned>(frame) & 1U) != 0,
                .tractor = hold.tractor};
    }

    int holdFrames;
    int turnFrames;    ///< A ship that turns fast lets go of that key sooner.
    double turnShare;  ///< Less than 1 only if even one frame would turn it too far.
};

/// How a flight got where it is.
struct Trace {
    Hold hold;
    std::uint32_t before = 0;  ///< The trace that the hold follows.
    int leadFrames = -1;       ///< If it is not negative, the flight is that much of the lead instead.
};

/// A flight that was taken on by one hold.
struct Branch {
    enum class Fate { Dropped, Wrecked, Flying, Won, Failed };

    Fate fate = Fate::Dropped;
    Hold hold;
    double left = 0;
    Frontier::Entry entry;
    Wreck wreck;
};

/// What one thread flies with. No two share a cache line.
struct alignas(128) Hand {
    Hand(const Course& course, const Sortie& sortie)
        : engine(course, sortie.lead.seed, Dynamics::Solver::Lean),
          gunner(course, sortie.temper.shootsCreatures) {}

    Engine engine;
    Gunner gunner;
    Contender flown;
    std::int64_t frames = 0;
};

std::size_t mostFlightsFor(const FlightState& state) {
    std::size_t bytes = 2 * sizeof(Contender) + sizeof(Watch) * state.watches.size() +
                        sizeof(DoorRun) * state.doors.size() +
                        8 * (state.podFuel.size() + state.switchFrames.size());
    if (state.fauna) {
        bytes += sizeof(CreatureMissile) * state.fauna->missiles.size();
        for (const Creature& creature : state.fauna->creatures)
            bytes += sizeof(Creature) + creature.memory.size();
    }
    return std::max(static_cast<std::size_t>(mostFrontierBytes) / bytes, std::size_t{16});
}

class SortieSearch {
public:
    SortieSearch(const Course& course, const Sortie& sortie, Team& team)
        : course_(course),
          sortie_(sortie),
          guide_(*sortie.guide),
          team_(team),
          tempo_(course, sortie.temper.holdShare),
          judge_(course, guide_, sortie.temper),
          frontier_(sortie.temper, mostFlightsFor(course.start)) {
        while (hands_.size() < team.size()) hands_.push_back(std::make_unique<Hand>(course, sortie));
    }

    SortieResult run(const Job& job) {
        flyLead(job);
        for (int batches = 0; goesOn() && takeBatch(); ++batches) {
            job.throwIfCancelled();
            if (batches % batchesBetweenReports == 0)
                job.report({static_cast<double>(result_.frames) / static_cast<double>(sortie_.mostFrames)});
            team_.forEach(batch_.size(),
                          [this](std::size_t item, std::size_t member) { branchOut(item, *hands_[member]); });
            for (const auto& hand : hands_) result_.frames += std::exchange(hand->frames, 0);
            collect();
        }
        if (!result_.isFinal()) result_.best = replayOf(nearest_);
        result_.progress = std::max(1 - result_.left / judge_.leftFor({course_.start}), 0.0);
        return result_;
    }

private:
    bool goesOn() const {
        return !result_.isFinal() && !result_.ranDry &&
               result_.frames < std::min(sortie_.mostFrames, markedAt_ + sortie_.patience);
    }

    void flyLead(const Job& job) {
        // A long lead must not crowd out all else.
        const int spacing = std::max(2 * tempo_.holdFrames, sortie_.lead.frames / 500);
        for (Contender flown{course_.start};;) {
            FlightState& state = flown.state;
            flown.stage = guide_.stageOf(course_, state, flown.stage);
            if (state.outcome != Outcome::Flying || !guide_.isKeptTo(course_, state)) return;
            if (const double left = judge_.leftFor(flown);
                state.frame % spacing == 0 && std::isfinite(left)) {
                job.throwIfCancelled();
                const Frontier::Slot slot = frontier_.reserve();
                frontier_[slot] = flown;
                admit({judge_.costOf(flown, left), judge_.likenessOf(flown), slot},
                      {.leadFrames = state.frame}, left);
            }
            if (state.frame == sortie_.lead.frames) return;
            result_.frames += hands_.front()->engine.advance(state, sortie_.lead.controlsAt(state.frame));
        }
    }

    bool takeBatch() {
        batch_.clear();
        for (std::optional<Frontier::Entry> entry; batch_.size() < batchSize && (entry = frontier_.take());) {
            batch_.push_back(*entry);
            if (entry->isDry) result_.ranDry = ++dryFlights_ >= mostDryFlights;
        }
        branches_.resize(batch_.size() * everyHold.size());
        for (Branch& branch : branches_) branch.entry.slot = frontier_.reserve();
        return !batch_.empty();
    }

    void branchOut(std::size_t item, Hand& hand) {
        const Contender& parent = frontier_[batch_[item].slot];
        const bool tractor = guide_.wantsTractor(course_, parent.state, parent.stage, tempo_.holdFrames);
        hand.gunner.look(parent.state, guide_, parent.stage);
        for (std::size_t way = 0; way < everyHold.size(); ++way) {
            Branch& branch = branches_[item * everyHold.size() + way];
            branch.hold = everyHold[way];
            branch.hold.tractor = tractor;
            hand.flown = parent;
            branch.fate = flyHold(hand, branch.hold) ? assess(hand.flown, branch) : Branch::Fate::Dropped;
        }
    }

    /// False if scripts have made it so dear that one batch of such holds would be a whole search.
    bool flyHold(Hand& hand, Hold& hold) const {
        constexpr std::int64_t dearestHold = 2000;
        const std::int64_t framesBefore = hand.frames;
        Contender& flown = hand.flown;
        FlightState& state = flown.state;
        for (int frame = 0; frame < tempo_.holdFrames && state.outcome == Outcome::Flying; ++frame) {
            Controls controls = tempo_.controlsOf(hold, frame);
            if (const auto hit = state.frame < flown.shotLandsAt
                                     ? std::nullopt
                                     : hand.gunner.hitAfter(controls.turn, state)) {
                controls.fire = true;
                hold.shots |= 1U << static_cast<unsigned>(frame);
                flown.shotLandsAt = state.frame + 1 + hit->frames;
                flown.aimsAtStop = course_.level->actors[hit->entity].role == Role::Switch;
            }
            hand.frames += hand.engine.advance(state, controls);
            if (hand.frames - framesBefore > dearestHold) return false;
        }
        flown.stage = guide_.stageOf(course_, state, flown.stage);
        return true;
    }

    Branch::Fate assess(const Contender& flown, Branch& branch) {
        if (flown.state.frame > mostFrames) return Branch::Fate::Dropped;
        if (flown.state.outcome == Outcome::Failed) return Branch::Fate::Failed;
        if (flown.state.outcome != Outcome::Flying) {
            branch.wreck = Wreck::of(flown.state);
            return flown.state.outcome == Outcome::Escaped ? Branch::Fate::Won : Branch::Fate::Wrecked;
        }
        branch.entry.likeness = judge_.likenessOf(flown);
        if (frontier_.knows(branch.entry.likeness)) return Branch::Fate::Dropped;
        branch.left = judge_.leftFor(flown);
        if (!std::isfinite(branch.left)) return Branch::Fate::Dropped;
        branch.entry.cost = judge_.costOf(flown, branch.left);
        branch.entry.isDry = flown.state.fuel == 0;
        frontier_[branch.entry.slot] = flown;
        return Branch::Fate::Flying;
    }

    void collect() {
        for (const Branch& branch : branches_) frontier_.expect(branch.entry);
        for (std::size_t i = 0; i < branches_.size() && !result_.isFinal(); ++i) {
            const Branch& branch = branches_[i];
            const Trace trace{branch.hold, batch_[i / everyHold.size()].trace};
            if (branch.fate == Branch::Fate::Flying) {
                admit(branch.entry, trace, branch.left);
                continue;
            }
            frontier_.release(branch.entry.slot);
            if (branch.fate == Branch::Fate::Wrecked) sample(branch.wreck);
            if (branch.fate == Branch::Fate::Failed)
                result_ = {.best = replayOf(trace),
                           .hasFailed = true,
                           .left = result_.left,
                           .frames = result_.frames};
            if (branch.fate != Branch::Fate::Won) continue;
            result_ = {.best = replayOf(trace), .isWin = true, .left = 0, .frames = result_.frames};
        }
        for (const Frontier::Entry& entry : batch_) frontier_.release(entry.slot);
    }

    void admit(Frontier::Entry entry, const Trace& trace, double left) {
        entry.trace = static_cast<std::uint32_t>(traces_.size());
        traces_.push_back(trace);
        // What scripts keep can grow.
        if (course_.start.fauna) frontier_.holdAtMost(mostFlightsFor(frontier_[entry.slot].state));
        frontier_.add(entry);
        if (left >= result_.left) return;
        result_.left = left;
        nearest_ = trace;

        constexpr double noticeably = 3;
        if (left > markedLeft_ - noticeably) return;
        markedLeft_ = left;
        markedAt_ = result_.frames;
        result_.wrecks.clear();
        wrecksSeen_ = 0;
    }

    /// Each has the same chance to stay.
    void sample(const Wreck& wreck) {
        const std::size_t place = random_() % ++wrecksSeen_;
        if (result_.wrecks.size() < wrecksSampled) {
            result_.wrecks.push_back(wreck);
        } else if (place < wrecksSampled) {
            result_.wrecks[place] = wreck;
        }
    }

    Replay replayOf(Trace trace) const {
        std::vector<Hold> holds;
        for (; trace.leadFrames < 0; trace = traces_[trace.before]) holds.push_back(trace.hold);
        std::ranges::reverse(holds);
        Replay replay = sortie_.lead;
        replay.cutTo(trace.leadFrames);
        for (const Hold& hold : holds) {
            for (int frame = 0; frame < tempo_.holdFrames; ++frame)
                replay.append(tempo_.controlsOf(hold, frame));
        }
        return replay;
    }

    const Course& course_;
    const Sortie& sortie_;
    const Guide& guide_;
    Team& team_;
    const Tempo tempo_;
    const Judge judge_;
    std::vector<std::unique_ptr<Hand>> hands_;  ///< For each of the team.

    Frontier frontier_;
    std::deque<Trace> traces_;
    std::vector<Frontier::Entry> batch_;
    std::vector<Branch> branches_;  ///< For each of the batch, in the order of `everyHold`.

    SortieResult result_;
    Trace nearest_{.leadFrames = 0};
    double markedLeft_ = std::numeric_limits<double>::infinity();
    std::int64_t markedAt_ = 0;  ///< The frames flown when it last got further.
    int dryFlights_ = 0;
    std::size_t wrecksSeen_ = 0;
    std::minstd_rand random_{sortie_.lead.seed};
};

}  // namespace

SortieResult flySortie(const Course& course, const Sortie& sortie, Team& team, const Job& job) {
    return SortieSearch(course, sortie, team).run(job);
}

}  // namespace slipway::planet
