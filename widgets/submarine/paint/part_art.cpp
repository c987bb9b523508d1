#include "widgets/submarine/paint/part_art.h"

#include "widgets/paint/sprites.h"

namespace slipway::submarine {
namespace {

const QString artFolder = "submarine/art/";

QString drawingOf(const PartType& type, Art& art) {
    const std::vector<std::string>& known = art.namesIn(artFolder);
    for (const std::string& name : {type.art, type.name, type.role}) {
        if (std::ranges::binary_search(known, name)) return artFolder + toQt(name);
    }
    return artFolder + (type.capacity > 0 ? "ballast_tank" : "crate");
}

}  // namespace

const std::vector<std::string>& artNames(const Project& project) {
    return Art::of(project).namesIn(artFolder);
}

void paintPart(View& view, const Submarine& boat, const PlacedItem& part) {
    const TileRect place = boat.rectOf(part);
    if (!place.box().meets(view.visible)) return;
    const PartType* type = boat.types.find(part.type);
    if (!type) return view.unknown(place.box());
    const QString drawing = drawingOf(*type, view.art);
    paintSprite(view, drawing, place, part.orientation, [&](QPainter& painter) {
        view.art.paint(painter, drawing, toQt(TileRect{{}, type->size}.box()));
    });
}

}  // namespace slipway::submarine
