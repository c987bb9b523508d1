#include "core/airship/battle/crew.h"

#include <algorithm>

namespace slipway::airship {
namespace {

/// How long a hand with no route to a store waits before looking again.
constexpr double patienceMs = 1000;

}  // namespace

std::optional<Track::Moment> Track::at(double ms) const {
    if (ms < calledMs || ms >= goneMs) return std::nullopt;
    const auto next = std::ranges::upper_bound(strides, ms, {}, &Stride::endMs);
    const Vec2 from = (next == strides.begin() ? start : (next - 1)->to).center();
    if (next == strides.end() || ms < next->readyMs) return Moment{from};
    if (ms < next->startMs) return Moment{.place = from, .isQueued = true, .load = next->load};
    return Moment{
        .place = lerp(from, next->to.center(), (ms - next->startMs) / (next->endMs - next->startMs)),
        .isWalking = true,
        .load = next->load};
}

Crew::Crew(Vessel& vessel, std::vector<Track>* tracks)
    : queuedMs(vessel.plan().tiles().size),
      vessel_(vessel),
      design_(vessel.design()),
      tracks_(tracks),
      spare_(design_.muster.spare),
      freeAtMs_(queuedMs.size()),
      search_(queuedMs.tiles()) {
    // Guns start empty, and all else with one load beside the one that it is using.
    for (const Warship::Post& post : design_.posts)
        posts.push_back(
            {.needs = std::vector(post.needs.size(), Post::Need{.stock = post.type->weapon ? 0 : 1})});
    for (const Muster::Call& called : design_.muster.calls) {
        const auto post = static_cast<std::size_t>(
            std::ranges::lower_bound(design_.posts, called.station, {}, &Warship::Post::module) -
            design_.posts.begin());
        for (int hand = 0; hand < called.hands; ++hand)
            call({.module = called.station, .post = post, .route = called.route});
    }
}

void Crew::call(Hand hand) {
    if (hand.post) ++posts[*hand.post].hands;
    if (tracks_) {
        hand.track = tracks_->size();
        tracks_->push_back({hand.tile(), hand.dueMs});
    }
    hands_.push_back(std::move(hand));
}

// One whose tile is gone is dead, and any other is spare.
void Crew::dismiss(Hand& hand) {
    using enum Hand::Errand;
    if (hand.post) {
        Post& post = posts[*hand.post];
        --post.hands;
        if (hand.errand == Wait) --post.present;
        if (hand.errand == Fetch || hand.errand == Deliver) --post.needs[hand.need].underWay;
    } else {
        tendedFires_.erase(hand.module);
    }
    if (const std::optional<std::size_t> room = vessel_.plan().ownerOf(hand.tile())) ++spare_[*room];
    if (tracks_) (*tracks_)[hand.track].goneMs = hand.dueMs;
    hand.errand = Gone;
    hasNews_ = true;
}

void Crew::work(double ms) {
    for (Hand& hand : hands_) {
        while (hand.errand != Hand::Errand::Gone && hand.dueMs <= ms) act(hand, ms);
    }
}

void Crew::act(Hand& hand, double ms) {
    const bool isNeeded = hand.post ? vessel_.stands(hand.module) : vessel_.burns(hand.module);
    if (!isNeeded || !vessel_.plan().isWalkable(hand.tile())) {
        dismiss(hand);
    } else if (hand.errand == Hand::Errand::Wait) {
        wait(hand, ms);
    } else if (hand.step + 1 == hand.route.size()) {
        arrive(hand);
    } else if (vessel_.plan().isWalkable(hand.route[hand.step + 1])) {
        walk(hand);
    } else {
        setOut(hand);
    }
}

void Crew::walk(Hand& hand) {
    const Tile tile = hand.tile();
    const double readyMs = hand.dueMs;
    const double startMs = std::max(readyMs, freeAtMs_[tile]);
    if (hand.errand != Hand::Errand::Report) queuedMs[tile] += startMs - readyMs;
    hand.dueMs = freeAtMs_[tile] = startMs + vessel_.plan().msToCross(tile);
    ++hand.step;
    if (!tracks_) return;
    const auto load = hand.errand == Hand::Errand::Deliver ? std::optional(resourceOf(hand)) : std::nullopt;
    (*tracks_)[hand.track].strides.push_back({readyMs, startMs, hand.dueMs, hand.tile(), load});
}

std::size_t Crew::resourceOf(const Hand& hand) const {
    return hand.post ? design_.posts[*hand.post].needs[hand.need] : Warship::waterResource;
}

void Crew::arrive(Hand& hand) {
    using enum Hand::Errand;
    if (hand.errand == Fetch) {
        if (vessel_.takeLoad(hand.tile(), resourceOf(hand), hand.dueMs)) hand.errand = Deliver;
        if (hand.errand == Fetch || !hand.post || vessel_.plan().ownerOf(hand.route.front()) != hand.module)
            return setOut(hand);
        std::ranges::reverse(hand.route);
        hand.step = 0;
        return;
    }
    if (!hand.post) {
        vessel_.douse(hand.module, hand.dueMs);
        return dismiss(hand);
    }
    Post& post = posts[*hand.post];
    if (hand.errand == Deliver) {
        --post.needs[hand.need].underWay;
        ++post.needs[hand.need].stock;
    }
    ++post.present;
    hand.errand = Wait;
}

void Crew::wait(Hand& hand, double ms) {
    Post& post = posts[*hand.post];
    const auto expected = [](const Post::Need& need) { return need.stock + need.underWay; };
    const auto scarcest = std::ranges::min_element(post.needs, {}, expected);
    // A gun's only hand stays until it has fired.
    const bool isGun = design_.posts[*hand.post].type->weapon.has_value();
    const int wanted = isGun && post.hands == 1 ? 1 : std::max(2, post.hands);
    const bool canLeave = post.present > 1 || post.hands == 1;
    if (scarcest == post.needs.end() || expected(*scarcest) >= wanted || !canLeave) {
        hand.dueMs = ms + tickMs;
        return;
    }
    hand.need = static_cast<std::size_t>(scarcest - post.needs.begin());
    std::vector<Tile> route = vessel_.routeToStore(std::array{hand.tile()}, resourceOf(hand));
    if (route.empty()) {
        hand.dueMs = ms + patienceMs;
        return;
    }
    hand.route = std::move(route);
    hand.step = 0;
    hand.errand = Hand::Errand::Fetch;
    ++scarcest->underWay;
    --post.present;
}

std::vector<Tile> Crew::placesOf(const Hand& hand) const {
    const DeckPlan& plan = vessel_.plan();
    std::vector<Tile> places = plan.walkableTilesOf(hand.module);
    if (hand.post) return places;
    const TileRect rect = plan.modules()[hand.module].rect.clippedTo(plan.tiles());
    for (const Tile tile : rect.grown(1)) {
        const auto leadsIn = [&](Side side) { return rect.contains(tile + offsetOf(side)); };
        if (!rect.contains(tile) && plan.isWalkable(tile) && std::ranges::any_of(allSides, leadsIn))
            places.push_back(tile);
    }
    return places;
}

template <class Wanted>
std::vector<Tile> Crew::routeTo(const std::vector<Tile>& ends, const Wanted& isWanted) {
    search_.restartFrom(ends);
    while (const std::optional<Tile> tile = search_.next(walkingOn(vessel_.plan()))) {
        if (isWanted(*tile)) return search_.wayFrom(*tile);
    }
    return {};
}

void Crew::setOut(Hand& hand) {
    const Tile here = hand.tile();
    std::vector<Tile> route;
    if (hand.errand == Hand::Errand::Fetch) {
        route = vessel_.routeToStore(std::array{here}, resourceOf(hand));
        if (route.empty() && hand.post) {
            --posts[*hand.post].needs[hand.need].underWay;
            hand.errand = Hand::Errand::Report;
        }
    }
    if (hand.errand != Hand::Errand::Fetch)
        route = routeTo(placesOf(hand), [&](Tile tile) { return tile == here; });
    if (route.empty()) return dismiss(hand);
    hand.route = std::move(route);
    hand.step = 0;
}

std::vector<Tile> Crew::draftTo(const std::vector<Tile>& ends) {
    const auto spareAt = [&](Tile tile) -> int& { return spare_[*vessel_.plan().ownerOf(tile)]; };
    std::vector<Tile> route = routeTo(ends, [&](Tile tile) { return spareAt(tile) > 0; });
    if (!route.empty()) --spareAt(route.front());
    return route;
}

void Crew::giveOrders(double ms) {
    std::erase_if(hands_, [](const Hand& hand) { return hand.errand == Hand::Errand::Gone; });
    for (const Vessel::Fire& fire : vessel_.fires()) {
        if (!tendedFires_.contains(fire.module)) sendToFire(fire.module, ms);
    }
    if (std::exchange(hasNews_, false)) fillPosts(ms);
}

void Crew::fillPosts(double ms) {
    for (std::size_t post = 0; post < posts.size(); ++post) {
        const std::size_t module = design_.posts[post].module;
        while (vessel_.stands(module) && posts[post].hands < design_.posts[post].crew) {
            std::vector<Tile> route = draftTo(vessel_.plan().walkableTilesOf(module));
            if (route.empty()) break;
            call({.module = module, .post = post, .route = std::move(route), .dueMs = ms});
        }
    }
}

// The spare hand who is nearest to the water goes, or else one from a post that has two.
void Crew::sendToFire(std::size_t module, double ms) {
    Hand hand{.module = module, .errand = Hand::Errand::Fetch, .dueMs = ms};
    const std::vector<Tile> carry = vessel_.routeToStore(placesOf(hand), Warship::waterResource);
    if (carry.empty()) return;
    hand.route = draftTo({carry.back()});
    if (hand.route.empty()) {
        // That search has come to every tile that it can.
        const auto msAway = [&](const Hand& other) {
            const bool canGo = other.errand == Hand::Errand::Wait && posts[*other.post].present > 1;
            return (canGo ? search_.costAt(other.tile()) : std::nullopt)
                .value_or(std::numeric_limits<double>::infinity());
        };
        const auto nearest = std::ranges::min_element(hands_, {}, msAway);
        if (nearest == hands_.end() || std::isinf(msAway(*nearest))) return;
        dismiss(*nearest);
        hand.route = draftTo({carry.back()});
    }
    tendedFires_.insert(module);
    call(std::move(hand));
}

bool Crew::canSupply(std::size_t post) {
    const Warship::Post& design = design_.posts[post];
    for (std::size_t need = 0; need < design.needs.size(); ++need) {
        if (posts[post].needs[need].stock + posts[post].needs[need].underWay == 0 &&
            vessel_.routeToStore(vessel_.plan().walkableTilesOf(design.module), design.needs[need]).empty())
            return false;
    }
    return true;
}

}  // namespace slipway::airship
