#include "core/planet/edit/handling.h"

#include "core/planet/edit/arranging.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/edit/placing.h"

namespace slipway::planet {
namespace {

void eraseFromPlanet(Document& document, const Members& things) {
    auto& planet = static_cast<Planet&>(document);
    erase(planet, Selection::of(planet, things));
}

Snapshot extractFromPlanet(const Document& document, const Members& things, const Affine& frame) {
    const Level level(static_cast<const Planet&>(document));
    Planet piece = extract(level, Selection::of(level.planet, things));
    piece.markup.anchor = frame.offset;
    return transformedPiece(piece, frame.inverse()).clone();
}

void replaceInPlanet(Document& document, const Members& things, const Document& piece, const Affine& frame) {
    auto& planet = static_cast<Planet&>(document);
    const Level before(planet);
    erase(planet, Selection::of(planet, things));
    const Affine toPlace = piece.markup.groups.front().frame.inverse().then(frame);
    // Not with no offset, which would stand its entities on any points that have the same names.
    paste(planet, transformedPiece(static_cast<const Planet&>(piece), toPlace.then(Affine::moving({-1, 0}))),
          {1, 0});

    std::set<std::size_t> unseated;
    for (std::size_t i = 0; i < before.actors.size(); ++i) {
        const std::optional<std::size_t> entity = planet.entities.find(before.planet.entities.refAt(i));
        if (entity && before.actors[i].point && !planet.entities[*entity].attachment)
            unseated.insert(*entity);
    }
    land(planet, unseated, /*keepsAim=*/true);
}

void retypeInPlanet(Document& document, std::span<const std::size_t> items, const std::string& type) {
    for (const std::size_t entity : items)
        static_cast<Planet&>(document).entities.edit(entity).subclassName = type;
}

Box boundsInPlanet(const Document& document, const Members& things) {
    const Level level(static_cast<const Planet&>(document));
    return Selection::of(level.planet, things).bounds(level);
}

Members everythingInPlanet(const Document& document) {
    const auto& planet = static_cast<const Planet&>(document);
    Selection all = Selection::everything(planet);
    all.caves = planet.caves;
    return all.members(planet);
}

Members wholeInPlanet(const Document& document, const Members& things) {
    const Level level(static_cast<const Planet&>(document));
    return Selection::of(level.planet, things).withWholeRocks(level).members(level.planet);
}

}  // namespace

const Handling& planetHandling() {
    static const Handling handling{eraseFromPlanet, extractFromPlanet,  replaceInPlanet, retypeInPlanet,
                                   boundsInPlanet,  everythingInPlanet, wholeInPlanet};
    return handling;
}

}  // namespace slipway::planet
