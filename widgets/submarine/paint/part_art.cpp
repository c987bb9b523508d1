#include "widgets/submarine/paint/part_art.h"

#include <QDir>

#include "widgets/paint/sprites.h"

namespace slipway::submarine {
namespace {

const QString artFolder = "submarine/art/";

QString drawingOf(const PartType& type) {
    const std::vector<std::string>& known = artNames();
    for (const std::string& name : {type.art, type.name, type.role}) {
        if (std::ranges::binary_search(known, name)) return artFolder + toQt(name);
    }
    return artFolder + (type.capacity > 0 ? "ballast_tank" : "crate");
}

}  // namespace

const std::vector<std::string>& artNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> found;
        for (const QFileInfo& file : QDir(":/" + artFolder).entryInfoList())
            found.push_back(file.baseName().toStdString());
        std::ranges::sort(found);
        return found;
    }();
    return names;
}

void paintPart(View& view, const Submarine& boat, const PlacedItem& part) {
    const TileRect place = boat.rectOf(part);
    if (!place.box().meets(view.visible)) return;
    const PartType* type = boat.types.find(part.type);
    if (!type) return view.unknown(place.box());
    const QString drawing = drawingOf(*type);
    paintSprite(view, drawing, place, part.orientation, [&](QPainter& painter) {
        paintDrawing(painter, drawing, toQt(TileRect{{}, type->size}.box()));
    });
}

}  // namespace slipway::submarine
