#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/airship/analysis/framework.h"
#include "core/airship/analysis/muster.h"

namespace slipway::airship {

/// What stays the same in all duels of one ship. Its tiles count from the corner of its modules' bounds, and
/// it is without the modules that are not attached.
struct Warship {
    /// A module that needs crew or supplies, or has a weapon.
    struct Post {
        std::size_t module;
        const ModuleType* type;
        int crew;                        ///< At least 1, if anything has to be fetched.
        std::vector<std::size_t> needs;  ///< Into `resources`.
        double damagePerMinute = 0;      ///< As its supplies allow at first.
    };
    struct Store {
        std::size_t module;
        std::size_t resource;
    };
    static constexpr std::size_t waterResource = 0;

    /// Throws CannotTry for a ship that is past a limit.
    explicit Warship(std::shared_ptr<const Airship> design, const Job& job = {});

    Vec2 center() const { return frame.box().size() / 2; }
    /// Where those of one module begin and end among `stores`.
    std::pair<std::size_t, std::size_t> storesOf(std::size_t module) const;
    std::string describe(std::size_t module) const { return ship->describe(module); }

    std::shared_ptr<const Airship> ship;
    TileRect frame;  ///< In the design's tiles.
    DeckPlan plan;
    Framework framework;
    Muster muster;
    std::size_t leftBehind = 0;  ///< Modules that are detached, or of an unknown type.
    std::vector<Combat> combat;  ///< By module.
    std::vector<std::string> resources;
    std::vector<Post> posts;  ///< In the order of their modules, as are the stores.
    std::vector<Store> stores;
    std::vector<Vec2> targets;  ///< The middle of each module.
    double hitPoints = 0;
};

}  // namespace slipway::airship
