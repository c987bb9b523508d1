#include "widgets/submarine/boat_form.h"

#include "core/base/text.h"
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
        return entry ? entry->material : boat.game->standInMaterial;
    });
    const auto repaint = [&session, tiles](const std::string& name) {
        session.edit<Submarine>("Change material", [&](Submarine& copy) { copy.paint(tiles, name); });
    };
    return {titleFor(tiles.size(), "wall tile"),
            {Field::choice("Wall material", material, boat.materials.names(), repaint)}};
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

}  // namespace slipway::submarine
