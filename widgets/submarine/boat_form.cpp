#include "widgets/submarine/boat_form.h"

#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "widgets/editor/selected.h"
#include "widgets/paint/convert.h"

namespace slipway::submarine {
namespace {

const Submarine& boatOf(const Session& session) {
    return static_cast<const Submarine&>(*session.document());
}

}  // namespace

Section wallsSection(Session& session, const std::vector<Tile>& tiles) {
    const Submarine& boat = boatOf(session);
    const Common<std::string> material(tiles, [&](Tile tile) {
        const LegendEntry* entry = boat.legendOf(boat.walls.at(tile));
        return entry ? entry->material : std::string(plainSteel);
    });
    const auto repaint = [&session, tiles](const std::string& name) {
        session.edit<Submarine>("Change material", [&](Submarine& copy) { copy.paint(tiles, name); });
    };
    return {titleFor(tiles.size(), "wall tile"),
            {Field::choice("Wall material", material, boat.materials.names(), repaint)}};
}

Section strutsSection(Session& session, const std::vector<std::size_t>& struts) {
    const Selected<Submarine, Strut> selected{session, &Submarine::struts, struts};
    Section section{
        titleFor(struts.size(), "strut"),
        {Field::choice("Strut material", selected.common(&Strut::material), boatOf(session).materials.names(),
                       selected.setting("Change material", &Strut::material))}};
    const auto addCoordinate = [&](const char* label, Tile Strut::*end, int Tile::*axis) {
        const auto get = [=](const Strut& strut) { return strut.*end.*axis; };
        const auto set = [=](Strut& strut, int value) { strut.*end.*axis = value; };
        section.fields.push_back(Field::integer(label, selected.common(get), tileCoordinateRange,
                                                selected.changing<int>("Move strut end", set)));
    };
    addCoordinate("From x", &Strut::from, &Tile::x);
    addCoordinate("From y", &Strut::from, &Tile::y);
    addCoordinate("To x", &Strut::to, &Tile::x);
    addCoordinate("To y", &Strut::to, &Tile::y);
    return section;
}

Section partsSection(Session& session, const std::vector<std::size_t>& parts) {
    const Selected<Submarine, Part> selected{session, &Submarine::parts, parts};
    const auto degreesOf = [](const Part& part) {
        return std::to_string(90 * part.orientation.quarterTurns);
    };
    const auto turn = [](Part& part, const std::string& degrees) {
        part.orientation.quarterTurns = std::stoi(degrees) / 90;
    };
    const auto isFlipped = [](const Part& part) { return part.orientation.flip; };
    const auto flip = [](Part& part, bool isOn) { part.orientation.flip = isOn; };
    return {titleFor(parts.size(), "part"),
            {Field::choice("Type", selected.common(&Part::type), boatOf(session).types.names(),
                           selected.setting("Change type", &Part::type)),
             Field::choice("Rotation", selected.common(degreesOf), {"0", "90", "180", "270"},
                           selected.changing<std::string>("Rotate", turn))
                 .withUnit("°"),
             Field::check("Flipped", selected.common(isFlipped), selected.changing<bool>("Flip", flip))}};
}

Field requiredDepthField(Session& session) {
    const auto set = [&session](const std::optional<double>& depth) {
        session.edit<Submarine>("Change required depth",
                                [&](Submarine& boat) { boat.requiredDepth = depth; });
    };
    return Field::optionalNumber("Required depth", boatOf(session).requiredDepth, json::notNegative, set)
        .withUnit("m")
        .withPlaceholder("any")
        .withHelp("A hull that is rated for less raises an alert, which offers to reinforce it.");
}

Section legendSection(Session& session) {
    const Submarine& boat = boatOf(session);
    Section section{"Wall symbols in the file"};
    for (std::size_t index = 0; index < boat.legend.size(); ++index) {
        const char32_t symbol = boat.legend[index].symbol;
        const auto respell = [&session, symbol](const std::string& text) {
            const std::u32string typed = toCodePoints(text);
            session.edit<Submarine>("Change symbol", [&](Submarine& copy) {
                if (typed.size() != 1 || (typed[0] != symbol && !copy.respell(symbol, typed[0])))
                    throw InvalidInput("A symbol is one character that is not in use, and no dot or space.");
            });
        };
        const auto change = [&session, index](const std::string& material) {
            session.edit<Submarine>("Change legend",
                                    [&](Submarine& copy) { copy.legend[index].material = material; });
        };
        section.fields.push_back(
            Field::text(QString("Symbol %1").arg(index + 1), toUtf8({&symbol, 1}), respell)
                .withHelp("The character for these walls in the file."));
        section.fields.push_back(Field::choice(QString("Material %1").arg(index + 1),
                                               boat.legend[index].material, boat.materials.names(), change)
                                     .withHelp("Changes every wall that has this symbol."));
    }
    return section;
}

Section limitsSection(Session& session) {
    Section section{"Limits for the rules"};
    for (const RuleLimit& limit : ruleLimits) {
        const auto set = [&session, &limit](const std::optional<double>& value) {
            session.edit<Submarine>("Change limit",
                                    [&](Submarine& boat) { boat.ruleLimits.*limit.value = value; });
        };
        section.fields.push_back(
            Field::optionalNumber(limit.label, boatOf(session).ruleLimits.*limit.value, limit.range, set)
                .withUnit(limit.unit)
                .withPlaceholder(spellNumber(limit.usual))
                .withHelp(limit.help));
    }
    return section;
}

}  // namespace slipway::submarine
