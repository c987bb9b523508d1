#include "core/planet/flight/flight.h"
#include "core/planet/model/decimals.h"
#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/tools/handles.h"

namespace slipway::planet {
namespace {

// In pixels.
constexpr double scrubLength = 160;
constexpr double scrubGap = 44;
constexpr double leastStretchWithHandle = 56;

/// A line under a door that stands for the time in which it does all that it does.
struct ScrubBar {
    Vec2 placeOf(int frame) const { return track.at(static_cast<double>(frame) / frames); }

    void paint(View& view, int frame) const {
        view.line(std::array{track.from, track.to}, withAlpha(ink::selection, 0.7), 3);
        view.label(
            track.at(0.5),
            frame == 0 ? QString("Drag to preview") : toQt(spellTime(frame) + " of " + spellTime(frames)),
            ink::light, {0, 20});
    }

    RecordRef door;
    Segment track;
    int frames;
};

class ScrubDrag final : public Drag {
public:
    ScrubDrag(PlanetEditor& editor, const ScrubBar& bar) : editor_(editor), bar_(bar) {}

    void update(const Pointer& pointer) override {
        frame_ = static_cast<int>(std::lround(bar_.track.nearestFraction(pointer.at) * bar_.frames));
        editor_.planetScene().doorPreview = {bar_.door, frame_};
    }

    void cancel() override { editor_.planetScene().doorPreview.reset(); }

    void paint(View& view) const override {
        bar_.paint(view, frame_);
        view.dot(bar_.placeOf(frame_), ink::light, 6);
    }

private:
    PlanetEditor& editor_;
    ScrubBar bar_;
    int frame_ = 0;
};

Handle scrubHandle(PlanetEditor& editor, std::size_t component, double pixel) {
    const Level& level = editor.level();
    const Doorworks works(level);
    const Box sweep = level.planet.components[component].door->sweep(level.outlines[component].bounds);
    const Vec2 middle{sweep.center().x, sweep.min.y - scrubGap * pixel};
    const Vec2 half{scrubLength * pixel / 2, 0};
    const ScrubBar bar{level.planet.components.refAt(component),
                       {middle - half, middle + half},
                       works.framesOfShow(*works.doorOf(component))};
    const int frame = std::min(editor.planetScene().doorPreview.value_or(DoorPreview()).frame, bar.frames);
    return {.at = bar.placeOf(frame),
            .look = Handle::Look::Round,
            .hint = "Drag to see the doors at any moment after this one's switches are thrown.",
            .start = [&editor, bar] { return std::make_unique<ScrubDrag>(editor, bar); },
            .paintBehind = [bar, frame](View& view) { bar.paint(view, frame); }};
}

/// They stand where the door's `middle` passes.
void addWayHandles(PlanetEditor& editor, std::size_t component, Vec2 middle, double pixel,
                   std::vector<Handle>& handles) {
    const Door& door = *editor.planet().components[component].door;
    const auto moving = [&editor, component, middle](const char* name,
                                                     const std::function<void(Door&, Vec2)>& put) {
        return Gesture{name, [=, &editor](Planet& planet, const Pointer& pointer) {
                           const Vec2 offset =
                               editor.snappingFor(pointer).point(pointer.at - middle, pointer.pixel);
                           put(*planet.components.edit(component).door, offset);
                           return Feedback{"By " + spellPoint(offset)};
                       }};
    };
    handles.push_back(
        {middle + door.open, Handle::Look::Round, "Drag to where the door slides.",
         moving("Move open position", [](Door& edited, Vec2 offset) { edited.open = offset; })});

    const std::vector<Vec2> way = door.way();
    for (std::ptrdiff_t corner = 0; corner < std::ssize(door.mechanism.path); ++corner) {
        Gesture move = moving("Move the path", [corner](Door& edited, Vec2 offset) {
            edited.mechanism.path.begin()[corner] = offset;
        });
        move.onClick = [&editor, component, corner] {
            editor.edit("Straighten the path", [&](Planet& planet) {
                std::vector<Vec2>& path = planet.components.edit(component).door->mechanism.path;
                path.erase(path.begin() + corner);
            });
        };
        handles.push_back({middle + way.begin()[corner + 1], Handle::Look::Square,
                           "Drag to move this corner of the path. A click removes it.", move});
    }
    for (std::ptrdiff_t corner = 0;
         corner + 1 < std::ssize(way) && door.mechanism.path.size() < Mechanism::mostEntries; ++corner) {
        const Segment stretch{way.begin()[corner], way.begin()[corner + 1]};
        if (stretch.length() < leastStretchWithHandle * pixel) continue;
        // Off the middle, where the handles of the door's own frame may be.
        handles.push_back({middle + stretch.at(0.72), Handle::Look::Plus, "Drag to bend the path.",
                           moving("Bend the path", [corner](Door& edited, Vec2 offset) {
                               edited.mechanism.path.insert(edited.mechanism.path.begin() + corner, offset);
                           })});
    }
}

void addHingeHandles(const PlanetEditor& editor, std::size_t component, Vec2 middle,
                     std::vector<Handle>& handles) {
    const Door& door = *editor.planet().components[component].door;
    const Hinge hinge = *door.mechanism.hinge;
    const auto move = [&editor, component, level = editor.sharedLevel()](Planet& planet,
                                                                         const Pointer& pointer) {
        const Snap snap = editor.snappingFor(pointer).snap(*level, pointer.at, pointer.pixel);
        planet.components.edit(component).door->mechanism.hinge->at = snap.at;
        return Feedback{spellPoint(snap.at), snap};
    };
    handles.push_back({hinge.at, Handle::Look::Pin, "Drag to move the hinge.", {"Move the hinge", move}});

    // One that turns about its own middle is held by a corner.
    const Polygon& corners = editor.level().outlines[component].corners;
    const Vec2 furthest =
        std::ranges::max(corners, {}, [&](Vec2 corner) { return distance(corner, hinge.at); });
    const Vec2 grip = distance(middle, hinge.at) > distance(furthest, hinge.at) / 4 ? middle : furthest;
    const Vec2 pivot = hinge.at + door.open;
    const Vec2 swung = door.placementAt(1).ofPoint(grip);
    const auto swing = [=](Planet& planet, const Pointer& pointer) {
        const double more = Direction::of(swung - pivot).turnTo(Direction::of(pointer.at - pivot));
        const double degrees = std::clamp(roundedAngle(hinge.degrees + more, 5, pointer), -Hinge::mostDegrees,
                                          Hinge::mostDegrees);
        planet.components.edit(component).door->mechanism.hinge->degrees = degrees;
        return Feedback{"Swings by " + spellNumber(degrees) + "°"};
    };
    handles.push_back(
        {swung, Handle::Look::Round, "Drag to where the door swings.", {"Change the swing", swing}, pivot});
}

}  // namespace

void addDoorHandles(PlanetEditor& editor, std::size_t component, double pixel, std::vector<Handle>& handles) {
    const std::optional<Door>& door = editor.planet().components[component].door;
    const Box& bounds = editor.level().outlines[component].bounds;
    if (!door || bounds.isEmpty()) return;
    if (door->mechanism.hinge) addHingeHandles(editor, component, bounds.center(), handles);
    if (!door->mechanism.hinge || door->open != Vec2() || !door->mechanism.path.empty())
        addWayHandles(editor, component, bounds.center(), pixel, handles);
    handles.push_back(scrubHandle(editor, component, pixel));
}

void addTriggerHandles(const PlanetEditor& editor, std::size_t entity, std::vector<Handle>& handles) {
    const Actor& actor = editor.level().actors[entity];
    if (!actor.pose || !actor.triggerArea) return;
    const auto resize = [&editor, entity, middle = actor.focus()](Planet& planet, const Pointer& pointer) {
        const Vec2 half = editor.snappingFor(pointer).point(pointer.at - middle, pointer.pixel);
        const Vec2 size = Entity::triggerSizes.nearestTo(tidy(Vec2{std::abs(half.x), std::abs(half.y)} * 2));
        planet.entities.edit(entity).triggerArea = size;
        return Feedback{spellPoint(size).replace(", ", " × ")};
    };
    for (const Vec2 corner : cornersOf(actor.areaAround(actor.focus())))
        handles.push_back({corner,
                           Handle::Look::Square,
                           "Drag to size the trigger area.",
                           {"Size the trigger area", resize}});
}

}  // namespace slipway::planet
