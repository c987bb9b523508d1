#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <vector>

#include "core/json/draft.h"
#include "core/planet/analysis/shooting.h"
#include "core/planet/flight/state.h"

namespace slipway::planet {

/// In the order in which a creature's are called within a frame.
enum class Hook { Start, Shot, Touched, Heard, Step };
inline constexpr std::array<const char*, 5> hookNames{"start", "shot", "touched", "heard", "step"};
using Hooks = std::bitset<hookNames.size()>;

/// A class with a script.
struct Breed {
    bool has(Hook hook) const { return hooks[static_cast<std::size_t>(hook)]; }

    EntityClass look;
    std::shared_ptr<const EntityScript> script;
    Hooks hooks;
    json::Draft properties;  ///< Of the class, over its script's defaults.
    Vec2 middle;             ///< Of its drawing.
    double radius = 0;
};

/// A creature of the planet's own, and not spawned.
struct Native {
    std::size_t entity;
    json::Draft properties;
    Target home;
};

/// What stays the same about the creatures of a level.
struct Bestiary {
    explicit Bestiary(const Level& level);

    /// Null for one that was spawned.
    const Native* nativeOf(std::uint32_t serial) const {
        return serial < natives.size() ? &natives[serial] : nullptr;
    }
    std::optional<std::size_t> entityOf(std::uint32_t serial) const {
        return serial < natives.size() ? std::optional(natives[serial].entity) : std::nullopt;
    }
    double radiusOf(const Creature& creature) const {
        return creature.serial < natives.size() ? natives[creature.serial].home.radius
                                                : breeds[creature.breed].radius;
    }
    std::optional<std::uint32_t> breedNamed(std::string_view name) const;

    std::vector<Breed> breeds;    ///< In the order of their names.
    std::vector<Native> natives;  ///< By their serials.
};

}  // namespace slipway::planet
