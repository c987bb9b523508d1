#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/airship/battle/vessel.h"
#include "core/grid/way_search.h"

namespace slipway::airship {

/// Where one hand was, from being called until being killed or sent to rest.
struct Track {
    struct Stride {
        double readyMs;  ///< From then it waits its turn.
        double startMs;
        double endMs;
        Tile to;
        std::optional<std::size_t> load;  ///< The resource that is carried.
    };
    struct Moment {
        Vec2 place;
        bool isWalking = false;
        bool isQueued = false;
        std::optional<std::size_t> load;
    };

    /// None while the hand is not about.
    std::optional<Moment> at(double ms) const;

    Tile start;
    double calledMs;
    double goneMs = std::numeric_limits<double>::infinity();
    std::vector<Stride> strides;
};

/// The hands of a ship in a duel. They go to their posts, fetch what those need one load at a time, and carry
/// water to fires. One hand at a time crosses a tile, and the others wait their turn.
class Crew {
public:
    struct Post {
        struct Need {
            int stock = 0;
            int underWay = 0;
        };
        int hands = 0;
        int present = 0;          ///< Of those.
        std::vector<Need> needs;  ///< As the Warship's post lists them.
    };

    /// `vessel` must outlive this, as must `tracks`, which may be null.
    Crew(Vessel& vessel, std::vector<Track>* tracks);

    /// Takes each hand on to that time.
    void work(double ms);
    /// Sends spare hands to posts that lack some, and to fires.
    void giveOrders(double ms);
    /// Whether each need of a post is in stock, under way, or in a store that it has a route to.
    bool canSupply(std::size_t post);

    std::vector<Post> posts;  ///< As the Warship's.
    Grid<double> queuedMs;    ///< How long hands who fetch have waited to cross each tile.

private:
    struct Hand {
        enum class Errand { Report, Wait, Fetch, Deliver, Gone };

        Tile tile() const { return route[step]; }

        std::size_t module;               ///< Its post's, or the one that burns.
        std::optional<std::size_t> post;  ///< None for a fire.
        Errand errand = Errand::Report;
        std::size_t need = 0;  ///< Of its post, while it fetches and delivers.
        std::vector<Tile> route;
        std::size_t step = 0;
        double dueMs = 0;
        std::size_t track = 0;
    };

    void call(Hand hand);
    void dismiss(Hand& hand);
    void act(Hand& hand, double ms);
    void walk(Hand& hand);
    void arrive(Hand& hand);
    void wait(Hand& hand, double ms);
    /// Finds a route for its errand from where it is, or ends that.
    void setOut(Hand& hand);
    std::size_t resourceOf(const Hand& hand) const;
    /// Where its errand ends: in its post, or on or beside the fire.
    std::vector<Tile> placesOf(const Hand& hand) const;
    /// From the nearest of the tiles that `isWanted` accepts to the nearest of `ends`. Empty if there is
    /// none.
    template <class Wanted>
    std::vector<Tile> routeTo(const std::vector<Tile>& ends, const Wanted& isWanted);
    /// The same for a spare hand, who is then no longer spare.
    std::vector<Tile> draftTo(const std::vector<Tile>& ends);
    void fillPosts(double ms);
    void sendToFire(std::size_t module, double ms);

    Vessel& vessel_;
    const Warship& design_;
    std::vector<Track>* tracks_;
    std::vector<Hand> hands_;
    std::vector<int> spare_;  ///< By the module that they rest in.
    std::set<std::size_t> tendedFires_;
    Grid<double> freeAtMs_;
    WaySearch search_;
    bool hasNews_ = true;  ///< A post may have come to lack a hand, or a hand to be spare.
};

}  // namespace slipway::airship
