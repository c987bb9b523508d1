#pragma once

#include "core/formats/tileset.h"

namespace slipway::tiled {

/// An object over its template.
struct Instance {
    json::Node find(std::string_view key) const {
        return own.find(key) ? own.find(key) : inherited.find(key);
    }
    /// The one of the two that says what shape it has.
    const json::Node& shaping() const;

    json::Node own;
    json::Node inherited;  ///< None without a template.
};

/// Where Tiled draws an object, in a layer with that `offset`. `tile` is that of its "gid", with an
/// alignment; null if it has none. Throws Refusal.
MapObject readObject(const Instance& instance, const TileFacts* tile, Vec2 offset);

}  // namespace slipway::tiled
