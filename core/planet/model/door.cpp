#include "core/planet/model/door.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/geometry/polygon.h"
#include "core/planet/model/decimals.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

constexpr json::Range doorSeconds{0, 3600};

Vec2 slideAlong(const Door& door, double share) {
    const std::vector<Vec2>& path = door.mechanism.path;
    if (path.empty() || share >= 1) return door.open * share;
    double left = share * (length(path.front()) + pathLength(path) + distance(path.back(), door.open));
    Vec2 from;
    for (std::size_t i = 0; i <= path.size(); ++i) {
        const Vec2 to = i < path.size() ? path[i] : door.open;
        if (left < distance(from, to)) return lerp(from, to, left / distance(from, to));
        left -= distance(from, to);
        from = to;
    }
    return door.open;
}

Property waitOfTimer(const char* key, const char* label, const char* help, double usual) {
    return {
        .key = key, .range = doorSeconds, .label = label, .unit = "s", .help = help, .usual = toValue(usual)};
}

std::string objectionToLength(const Value& list) {
    return list.list().size() > Mechanism::mostEntries
               ? fmt::format("It can have {} entries.", Mechanism::mostEntries)
               : "";
}

}  // namespace

Affine Door::placementAt(double share) const {
    const Affine slide = Affine::moving(slideAlong(*this, share));
    return mechanism.hinge ? Affine::turning(degreesAt(share), mechanism.hinge->at).then(slide) : slide;
}

std::vector<Vec2> Door::way() const {
    std::vector<Vec2> corners{Vec2()};
    corners.insert(corners.end(), mechanism.path.begin(), mechanism.path.end());
    corners.push_back(open);
    return corners;
}

bool Door::goesRound() const {
    return mechanism.timer && open == Vec2() && std::fmod(degreesAt(1), 360) == 0;
}

Box Door::sweep(const Box& drawn) const {
    Box turned = drawn;
    if (drawn.isEmpty()) return turned;
    if (const std::optional<Hinge>& hinge = mechanism.hinge) {
        for (const Vec2 corner : cornersOf(drawn)) {
            // It is furthest out at the end of its swing, or where it passes an axis.
            const Vec2 arm = corner - hinge->at;
            const Arc swing{Direction::of(arm).turned(hinge->degrees / 2),
                            std::min(std::abs(hinge->degrees), 360.0)};
            turned.include(Affine::turning(hinge->degrees, hinge->at).ofPoint(corner));
            for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
                if (swing.contains(Direction::of(axis))) turned.include(hinge->at + axis * length(arm));
            }
        }
    }
    const Box slides = boundsOf(way());
    return {turned.min + slides.min, turned.max + slides.max};
}

std::vector<std::string> Door::switchIds() const {
    std::vector<std::string> ids;
    if (!switchId.empty()) ids.push_back(switchId);
    for (const std::string& id : mechanism.moreSwitches) {
        if (!id.empty() && std::ranges::count(ids, id) == 0) ids.push_back(id);
    }
    return ids;
}

void Door::renameSwitch(const std::string& from, const std::string& to) {
    std::vector<std::string>& more = mechanism.moreSwitches;
    if (switchId == from) switchId = to;
    std::ranges::replace(more, from, to);
    std::erase(more, "");
    if (!switchId.empty() || more.empty()) return;
    switchId = more.front();
    more.erase(more.begin());
}

void Door::follow(const Affine& affine) {
    if (std::optional<Hinge>& hinge = mechanism.hinge)
        hinge = {tidy(affine.ofPoint(hinge->at)), affine.mirrors() ? -hinge->degrees : hinge->degrees};
    if (affine.onlyMoves()) return;
    open = tidy(affine.ofVector(open));
    for (Vec2& corner : mechanism.path) corner = tidy(affine.ofVector(corner));
}

const PropertyTable<Mechanism>& mechanismTable() {
    using Row = PropertyTable<Mechanism>::Row;
    static const PropertyTable<DoorTimer> timer{
        {waitOfTimer("shut", "Stays shut", "Before each time that it opens.", DoorTimer().shut),
         &DoorTimer::shut},
        {waitOfTimer("open", "Stays open", "Before each time that it closes.", DoorTimer().open),
         &DoorTimer::open},
        {waitOfTimer("delay", "Starts after", "It puts doors with the same times out of step.", 0),
         &DoorTimer::delay}};
    static const auto hinge =
        PropertyTable<Hinge>()
            .include(pointTable("Hinge ", {}, "The point of the planet that it turns about."), &Hinge::at)
            .add({{.key = "degrees",
                   .presence = Property::Presence::Required,
                   .range = {-Hinge::mostDegrees, Hinge::mostDegrees},
                   .label = "Swings by",
                   .unit = "°",
                   .help = "Counterclockwise."},
                  &Hinge::degrees});
    static const PropertyTable<Mechanism> table{
        {{.key = "seconds",
          .range = {0.05, doorSeconds.most},
          .label = "Takes",
          .unit = "s",
          .help = "For its whole way, in either direction."},
         &Mechanism::seconds},
        {{.key = "closesAfter",
          .range = doorSeconds,
          .label = "Closes after",
          .unit = "s",
          .help = "How long it stays open. Its switches must then be thrown again."},
         &Mechanism::closesAfter},
        Row::optional(
            {.key = "timer", .help = "Has it go to and fro, once its switches are thrown or if it has none."},
            timer, &Mechanism::timer),
        Row::optional({.key = "hinge", .help = "Has it swing as it opens."}, hinge, &Mechanism::hinge),
        {{.key = "path",
          .shape = Property::Shape::ListOfPairs,
          .label = "By way of",
          .help = "The corners that it passes on its way, as x,y from where it is drawn.",
          .placeholder = "a straight line",
          .objection = objectionToLength},
         &Mechanism::path},
        {{.key = "moreSwitches",
          .type = Property::Type::Text,
          .shape = Property::Shape::List,
          .help = "The ids of its switches after the first.",
          .objection = objectionToLength},
         &Mechanism::moreSwitches},
        {{.key = "needs",
          .type = Property::Type::Choice,
          .choices = {needsNames.begin(), needsNames.end()},
          .label = "Needs",
          .help = "All of its switches, any of them, or an odd number, so that each reverses it."},
         &Mechanism::needs}};
    return table;
}

const PropertyTable<Door>& doorTable() {
    using Row = PropertyTable<Door>::Row;
    static const PropertyTable<Door> table{
        Row::group(
            {.key = "open", .presence = Property::Presence::Required},
            PropertyTable<Door>().include(
                pointTable("Opens by ", {}, "How far it slides from where it is drawn."), &Door::open)),
        {{.key = "switch", .type = Property::Type::Text, .help = "The id of the Switch that opens it."},
         &Door::switchId},
        Row::group({.key = "mechanism",
                    .presence = Property::Presence::Later,
                    .help = "What it does beyond sliding open once."},
                   PropertyTable<Door>().include(mechanismTable(), &Door::mechanism))};
    return table;
}

}  // namespace slipway::planet
