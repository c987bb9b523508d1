#include "widgets/submarine/paint/part_art.h"

#include "widgets/paint/sprites.h"
#include "widgets/paint/travel_overlay.h"

namespace slipway::submarine {
namespace {

const QString artFolder = "submarine/art/";

QString drawingOf(const PartType& type, bool isOpen, Art& art) {
    if (type.isDoor() && (isOpen || type.art.name.empty() || type.art.isFile()))
        return artFolder + (isOpen ? "door_open" : "door");
    const std::vector<std::string>& known = art.namesIn(artFolder);
    for (const std::string& name : {type.art.name, type.name, type.role}) {
        if (std::ranges::binary_search(known, name)) return artFolder + toQt(name);
    }
    return artFolder + (type.capacity > 0 ? "ballast_tank" : "crate");
}

/// A part's picture, or else its drawing. An open door with a picture is faint.
struct PartLook {
    PartLook(const PartType& type, bool isOpen, Art& drawings)
        : art(drawings),
          picture(art.find(type.art)),
          isFaint(picture && isOpen && type.isDoor()),
          whole(toQt(TileRect{{}, type.size}.box())),
          key(picture ? picture->key + (isFaint ? " open" : "") : drawingOf(type, isOpen, art)) {}

    void operator()(QPainter& painter) const {
        if (!picture) return art.paint(painter, key, whole);
        if (isFaint) painter.setOpacity(painter.opacity() * 0.35);
        art.paint(painter, *picture, whole);
    }

    Art& art;
    std::shared_ptr<const OwnPicture> picture;
    bool isFaint;
    QRectF whole;
    QString key;
};

}  // namespace

const std::vector<std::string>& artNames(const Project& project) {
    return Art::of(project).namesIn(artFolder);
}

void paintPart(View& view, const Submarine& boat, const PlacedItem& part) {
    const TileRect place = boat.rectOf(part);
    if (!place.box().meets(view.visible)) return;
    const PartType* type = boat.types.find(part.type);
    if (!type) return view.unknown(place.box());
    const PartLook look(*type, part.isOpen, view.art);
    paintSprite(view, look.key, place, part.orientation, std::cref(look));
    if (type->job() == namePlateRole && !part.id.empty() && view.camera.zoom >= zoomForDetail)
        view.label(place.box().center(), toQt(part.id));
}

void paintPart(View& view, const Submarine& boat, const PlacedItem& part, const Affine& carried) {
    const TileRect place = boat.rectOf(part);
    const Box box = place.box();
    const PartType* type = boat.types.find(part.type);
    if (!type || !view.visible.grown(length(box.size())).contains(carried.ofPoint(box.center()))) return;
    view.isolated([&] {
        view.painter.setTransform({carried.xAxis.x, carried.xAxis.y, carried.yAxis.x, carried.yAxis.y,
                                   carried.offset.x, carried.offset.y},
                                  true);
        paintOriented(view.painter, toQt(box), place.size, part.orientation,
                      PartLook(*type, part.isOpen, view.art));
    });
}

}  // namespace slipway::submarine
