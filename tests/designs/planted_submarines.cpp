#include "core/submarine/analysis/study.h"
#include "tests/designs/planted.h"

namespace slipway::test {

namespace {

namespace sub = submarine;

void damageWalls(sub::Submarine& boat, Harm harm, Dice& dice) {
    const std::vector<Tile> walls = boat.walls.all();
    const Tile tile = walls[dice.below(walls.size())];
    const Tile aside{dice.between(-1, 1), dice.between(-1, 1)};
    const char32_t symbol = boat.walls.at(tile);
    if (harm == Harm::Erase || harm == Harm::Move) boat.walls.erase(tile);
    if (harm == Harm::Erase) boat.walls.erase(tile + aside);
    if (harm == Harm::Move || harm == Harm::Double) boat.walls.set(tile + aside, symbol);
    for (int i = 1; harm == Harm::Seal && i < 6; ++i)
        boat.walls.set(tile + Tile{aside.x * i, aside.y * i}, symbol);
    if (harm == Harm::Starve) boat.paint(boat.walls.within(TileRect::of(tile).grown(3)), "steel");
}

void damageStruts(sub::Submarine& boat, Harm harm, Dice& dice) {
    const std::vector<Tile> walls = boat.walls.all();
    if (boat.struts.empty() || harm == Harm::Seal)
        boat.struts.append({walls[dice.below(walls.size())], walls[dice.below(walls.size())], "hy80"});
    const std::size_t index = dice.below(boat.struts.size());
    const sub::Strut strut = boat.struts[index];
    if (harm == Harm::Erase) boat.struts.erase(index);
    if (harm == Harm::Move)
        boat.struts.edit(index).to = strut.to + Tile{dice.between(-2, 2), dice.between(-2, 2)};
    if (harm == Harm::Double) boat.struts.append({strut.to, strut.from, strut.material});
}

void damageParts(sub::Submarine& boat, Harm harm, Dice& dice) {
    const std::size_t index =
        dice.below(dice.below(2) == 0 ? boat.items.size() : std::min<std::size_t>(boat.items.size(), 12));
    const PlacedItem part = boat.items[index];
    const TileRect rect = boat.rectOf(part);
    const Tile aside{dice.between(-4, 4), dice.between(-2, 2)};
    const TileRect hull = boat.boundsOf({.tiles = boat.walls.all()});
    if (harm == Harm::Erase) boat.items.erase(index);
    if (harm == Harm::Move) boat.items.edit(index).corner = part.corner + aside;
    if (harm == Harm::Flip) boat.items.edit(index).corner.x = hull.corner.x + hull.last().x - rect.last().x;
    if (harm == Harm::Double) boat.items.append({part.type, part.corner + aside, part.orientation});
    for (std::size_t i = boat.items.size(); harm == Harm::Starve && i-- > 0;) {
        if (boat.items[i].type == part.type) boat.items.erase(i);
    }
}

void damageBoat(Document& design, Harm harm, Dice& dice) {
    auto& boat = dynamic_cast<sub::Submarine&>(design);
    const std::size_t where = harm == Harm::Flip ? 4 : dice.below(harm == Harm::Seal ? 3 : 5);
    (where < 2 ? damageWalls : where == 2 ? damageStruts : damageParts)(boat, harm, dice);
}

/// By a flood of its own from beyond the grid.
Grid<char> seaOf(const sub::Walls& walls) {
    const Size padded{walls.size().width + 2, walls.size().height + 2};
    Grid<char> isSea(padded);
    flood(padded, {}, [&](Tile tile, Tile) {
        return !walls.has(tile - Tile{1, 1}) && std::exchange(isSea[tile], 1) == 0;
    });
    return isSea;
}

bool someRoomFloods(const sub::Submarine& sample, const sub::Submarine& boat) {
    const Grid<char> before = seaOf(sample.walls);
    const Grid<char> after = seaOf(boat.walls);
    return anyTile(before.tiles(), [&](Tile tile) {
        return after[tile] != 0 && before[tile] == 0 && !sample.walls.has(tile - Tile{1, 1});
    });
}

std::vector<std::string> boatDisagreements(const Document& sample, const Report& report,
                                           std::vector<std::string>& seen) {
    const auto& study = dynamic_cast<const sub::SubmarineStudy&>(*report.study);
    const sub::Submarine& boat = *study.boat;
    std::vector<std::string> found;
    const auto hold = [&](const std::string& event, bool happens,
                          const std::vector<std::string_view>& rules) {
        if (happens) seen.push_back(event);
        if (happens && !raisesAny(report, rules)) found.push_back("No alert says that " + event + '.');
    };

    hold("a room floods", someRoomFloods(dynamic_cast<const sub::Submarine&>(sample), boat),
         {"submarine.hole", "submarine.leak", "submarine.no-dry-room"});
    if (study.isUnsolved()) found.emplace_back("Its strength is not checked.");
    if (!study.collapse) return found;

    const Vec2 arm = study.floating.attitude(study.floating.hoverFill())->centerOfMass -
                     *study.floating.displaced.center();
    hold("it does not hover level", std::abs(arm.x) > arm.y * 0.0875,
         {"submarine.trim", "submarine.capsizes"});  // tan 5°
    hold("it is crushed above its required depth", study.collapse->crushDepth() < boat.requiredDepth(),
         {"submarine.too-shallow"});

    auto single = std::make_shared<sub::Submarine>(boat);
    single->struts = {};
    for (std::size_t i = boat.struts.size(); i-- > 0;) single->brace(boat.struts[i]);
    if (single->struts.size() == boat.struts.size()) return found;
    const double rated = sub::SubmarineStudy(single).completed()->collapse.value().ratedDepth();
    if (study.collapse->ratedDepth() > 1.01 * rated)
        found.emplace_back("A copy of a strut raises the rating.");
    hold("a strut is doubled", true, {"submarine.doubled-strut", "submarine.strut-end"});
    return found;
}

}  // namespace

Planting submarinePlanting() {
    return {damageBoat, boatDisagreements};
}

}  // namespace slipway::test
