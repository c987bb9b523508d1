#include "core/exchange/tile_import.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"

namespace slipway {
namespace {

constexpr std::size_t mostKeysNamed = 12;

/// Null unless the options or its own name say what it is.
const std::string* statedTarget(const Swatch& swatch, const std::vector<std::string>& targets,
                                const ImportOptions& options) {
    const auto named = [&](const std::string& name) -> const std::string* {
        const auto found = std::ranges::find(targets, name);
        return found != targets.end() ? &*found : name == noTarget ? &noTarget : nullptr;
    };
    for (const std::string& key : {swatch.key, swatch.name}) {
        if (options.targets.contains(key)) return named(options.targets.at(key));
    }
    if (const std::string* own = named(swatch.name)) return own;
    return options.targets.contains(otherSwatches) ? named(options.targets.at(otherSwatches)) : nullptr;
}

std::string listOf(std::vector<std::string> keys) {
    if (keys.size() > mostKeysNamed) {
        keys[mostKeysNamed] = fmt::format("and {} more", keys.size() - mostKeysNamed);
        keys.resize(mostKeysNamed + 1);
    }
    return fmt::format("{}", fmt::join(keys, ", "));
}

void requireKnownTargets(const Map& map, const std::vector<std::string>& targets,
                         const ImportOptions& options) {
    std::vector<std::string> keys;
    for (const Swatch& swatch : map.swatches) keys.push_back(swatch.key);
    for (const auto& [key, target] : options.targets) {
        if (target != noTarget && std::ranges::count(targets, target) == 0) {
            throw std::runtime_error(fmt::format("A tile cannot become {}.{} The choices are {}, {}.",
                                                 quote(target), suggestion(target, targets), noTarget,
                                                 fmt::join(targets, ", ")));
        }
        if (key != otherSwatches &&
            std::ranges::count(keys, key) + std::ranges::count(map.swatches, key, &Swatch::name) == 0)
            throw std::runtime_error(
                fmt::format("No tile or color is {}. There are {}.", quote(key), listOf(keys)));
    }
}

/// A map's own bounds keep its coordinates, unless that is past the limit.
TileRect frameOf(const Importer& importer) {
    TileRect drawn;
    for (const Layer* layer : importer.layers()) {
        if (layer->problem) throw Refusal(*layer->problem);
        for (const Cell& cell : layer->cells) drawn = drawn.united(TileRect::of(cell.at));
    }
    for (const TileRect& frame : {drawn.united({{}, importer.map.size.value_or(Size())}), drawn}) {
        if (std::max(frame.size.width, frame.size.height) <= limits::gridSide) return frame;
    }
    throw Refusal(Refusal::Cause::Limit,
                  fmt::format("The tiles span {0} x {1}, which is past the limit of {2} x {2} tiles.",
                              drawn.size.width, drawn.size.height, limits::gridSide));
}

}  // namespace

const std::string& targetOf(const Swatch& swatch, const std::vector<std::string>& targets,
                            const ImportOptions& options) {
    const std::string* stated = statedTarget(swatch, targets, options);
    return stated ? *stated : targets.empty() ? noTarget : targets.front();
}

TileImport::TileImport(Importer& importer, const std::vector<std::string>& targets) : map_(importer.map) {
    if (targets.empty())
        throw std::runtime_error("The project has no types or materials yet that tiles could become.");
    requireKnownTargets(map_, targets, importer.options);
    const TileRect frame = frameOf(importer);
    if (frame.isEmpty() || std::ranges::none_of(importer.layers(), &Layer::holdsTiles))
        throw Refusal(Refusal::Cause::Shape,
                      "There are no tiles to import. A map of objects alone can become a planet.");
    origin_ = frame.corner;
    spots = Grid<Spot>(frame.size);
    if (origin_ != Tile())
        importer.note(fmt::format("The map's tile {} is the design's (0, 0).", nameOf(origin_)));

    std::vector<const std::string*> resolved(map_.swatches.size());
    std::vector<std::string> guessed;
    for (const Layer* layer : importer.layers()) {
        for (const Cell& cell : layer->cells) {
            const std::string*& target = resolved[cell.swatch];
            if (const Swatch& swatch = map_.swatches[cell.swatch]; !target) {
                target = &targetOf(swatch, targets, importer.options);
                if (!statedTarget(swatch, targets, importer.options)) guessed.push_back(swatch.key);
            }
            if (target != &noTarget) spots[cell.at - origin_] = {target, cell.flip};
        }
    }
    if (!guessed.empty())
        importer.note(fmt::format("Not mapped, and so made {}: {}.", targets.front(), listOf(guessed)));
}

Tile TileImport::tileAt(Vec2 pixels) const {
    return Tile::under(map_.toTiles(pixels)) - origin_;
}

Tile TileImport::cornerOf(const MapObject& object) const {
    const bool isPoint = object.shape == MapObject::Shape::Point;
    return tileAt(boundsOf(object.points).min + (isPoint ? Vec2() : map_.tilePixels / 2));
}

}  // namespace slipway
