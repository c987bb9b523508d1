#include "core/document/markup_format.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

namespace slipway {
namespace {

using json::Draft;
using enum Property::Type;

constexpr const char* markupKey = "markup";

/// Members as a file has them.
struct Listed {
    bool isEmpty() const { return things.empty() && tiles.empty() && caves.empty(); }

    std::vector<std::string> things;
    std::vector<Tile> tiles;
    std::vector<Polygon> caves;
};

struct ListedGroup {
    Group group;
    Listed listed;
    Origin origin;
};

const PropertyTable<Listed>& listedTable() {
    using enum Property::Shape;
    static const PropertyTable<Listed> table{
        {{.key = "things", .type = Text, .shape = List, .help = "As waivers name them."}, &Listed::things},
        {{.key = "tiles",
          .type = Integer,
          .shape = ListOfPairs,
          .range = {-limits::tileCoordinate, limits::tileCoordinate}},
         &Listed::tiles},
        PropertyTable<Listed>::Row::computed(
            cavesProperty(), [](const Listed& listed) { return valueOfCaves(listed.caves); },
            [](Listed& listed, const Value& value) { listed.caves = cavesIn(value); })};
    return table;
}

const PropertyTable<ListedGroup>& groupTable() {
    const auto axis = [](const char* key, Vec2 usual) {
        return Property{.key = key, .shape = Property::Shape::Pair, .usual = toValue(usual)};
    };
    static const auto table = PropertyTable<ListedGroup>{
        {{.key = "name", .type = Text}, &ListedGroup::group, &Group::name},
        {{.key = "prefab", .type = Text, .help = "The file that it is a copy of."},
         &ListedGroup::group,
         &Group::prefab},
        {{.key = "revision", .type = Text, .help = "A checksum of that file."},
         &ListedGroup::group,
         &Group::revision},
        {axis("at", {}), &ListedGroup::group, &Group::frame, &Affine::offset},
        {axis("xAxis", {1, 0}), &ListedGroup::group, &Group::frame, &Affine::xAxis},
        {axis("yAxis", {0, 1}), &ListedGroup::group, &Group::frame,
         &Affine::yAxis}}.include(listedTable(), &ListedGroup::listed);
    return table;
}

const PropertyTable<Note>& noteTable() {
    constexpr Property::Presence required = Property::Presence::Required;
    static const PropertyTable<Note> table{
        {{.key = "x", .presence = required}, &Note::at, &Vec2::x},
        {{.key = "y", .presence = required}, &Note::at, &Vec2::y},
        {{.key = "text", .type = Text, .presence = required}, &Note::text}};
    return table;
}

const PropertyTable<Markup>& plainMarkupTable() {
    static const PropertyTable<Markup> table{
        PropertyTable<Markup>::Row::optional({.key = "tracing", .help = "A picture to draw over."},
                                             tracingTable(), &Markup::tracing),
        {{.key = "prefabAnchor",
          .shape = Property::Shape::Pair,
          .help = "Makes the file a prefab, whose copies are placed by this point."},
         &Markup::anchor}};
    return table;
}

/// Those with the same element get "#2", "#3" and so on after it.
std::vector<NamedRecord> uniquelyNamed(const Document& design) {
    std::vector<NamedRecord> things = design.things();
    std::unordered_map<std::string, int> uses;
    for (NamedRecord& thing : things) {
        if (const int use = ++uses[thing.element]; use > 1) thing.element += fmt::format("#{}", use);
    }
    return things;
}

Listed listedOf(const Members& members, const std::vector<NamedRecord>& things) {
    Listed listed{.tiles = members.tiles, .caves = members.caves};
    for (std::size_t i = 0; !members.records.empty() && i < things.size(); ++i) {
        if (members.has(things[i].ref)) listed.things.push_back(things[i].element);
    }
    listed.things.insert(listed.things.end(), members.strays.begin(), members.strays.end());
    return listed;
}

/// Only a copy of a prefab has a use for its frame.
Affine savedFrameOf(const Group& group) {
    if (group.prefab.empty()) return {};
    const auto saved = [](Vec2 vector) {
        return rounded(
            Box{{-limits::magnitude, -limits::magnitude}, {limits::magnitude, limits::magnitude}}.nearestTo(
                vector),
            6);
    };
    return {saved(group.frame.xAxis), saved(group.frame.yAxis), saved(group.frame.offset)};
}

/// A key that has nothing to say any more is taken out. One that said nothing all along stays.
void putUnlessEmpty(Draft& object, const char* key, Draft value, bool isEmpty, const json::Node& origin) {
    if (!isEmpty) {
        object.set(key, std::move(value));
    } else if (origin.find(key).childCount() > 0) {
        object.remove(key);
    }
}

/// None unless the file has one that fits.
json::Node markupIn(const json::Node& root) {
    const json::Node own = root.is(json::Type::Object) ? root.find("slipway") : json::Node();
    const bool fits =
        own.is(json::Type::Object) && own.find(markupKey) && readValue(markupProperty(), own).isSet();
    return fits ? own.find(markupKey) : json::Node();
}

}  // namespace

const PropertyTable<Tracing>& tracingTable() {
    static const PropertyTable<Tracing> table{
        {{.key = "file", .type = Text, .presence = Property::Presence::Required}, &Tracing::file},
        {{.key = "x", .label = "Middle x"}, &Tracing::center, &Vec2::x},
        {{.key = "y", .label = "Middle y"}, &Tracing::center, &Vec2::y},
        {{.key = "width", .range = json::positive, .label = "Picture width", .usual = toValue(1)},
         &Tracing::width},
        {{.key = "opacity", .range = {0, 1}, .label = "Opacity", .usual = toValue(0.5)}, &Tracing::opacity}};
    return table;
}

Property cavesProperty() {
    const auto objection = [](const Value& caves) {
        const auto isOutline = [](const Value& cave) {
            return cave.list().size() >= 6 && cave.list().size() % 2 == 0;
        };
        return std::ranges::all_of(caves.list(), isOutline)
                   ? ""
                   : "Each cave is the x and y of three corners or more.";
    };
    return {.key = "caves",
            .shape = Property::Shape::ListOfLists,
            .help = "Each is the x and y of its corners.",
            .objection = objection,
            .usual = {Value::List()}};
}

Value valueOfCaves(const std::vector<Polygon>& caves) {
    std::vector<std::vector<double>> lists;
    for (const Polygon& cave : caves) {
        lists.emplace_back();
        for (const Vec2 corner : cave) lists.back().insert(lists.back().end(), {corner.x, corner.y});
    }
    return toValue(lists);
}

std::vector<Polygon> cavesIn(const Value& value) {
    std::vector<Polygon> caves;
    for (const std::vector<double>& numbers : fromValue<std::vector<std::vector<double>>>(value)) {
        caves.emplace_back();
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            caves.back().push_back({numbers[i], numbers[i + 1]});
    }
    return caves;
}

Property markupProperty() {
    static const Property property = [] {
        Property markup = plainMarkupTable().asObject(
            {.key = markupKey,
             .presence = Property::Presence::Later,
             .help = "What the editor keeps for working on the design. No verdict depends on it."});
        markup.members.insert(
            markup.members.begin(),
            {groupTable().asObject({.key = "groups", .shape = Property::Shape::List}),
             listedTable().asObject({.key = "locked"}), listedTable().asObject({.key = "hidden"}),
             noteTable().asObject({.key = "notes", .shape = Property::Shape::List})});
        return markup;
    }();
    return property;
}

bool isPrefab(const json::Node& root) {
    return static_cast<bool>(markupIn(root).find("prefabAnchor"));
}

void readMarkup(Document& design, const json::Node& root) {
    Markup& markup = design.markup;
    const json::Node own = root.find("slipway");
    const json::Node node = markupIn(root);
    markup.isBlocked = !node && own && (!own.is(json::Type::Object) || own.find(markupKey));
    if (!node) return;

    std::unordered_map<std::string, RecordRef> records;
    for (NamedRecord& thing : uniquelyNamed(design)) records.emplace(std::move(thing.element), thing.ref);
    const auto membersOf = [&](const json::Node& object) {
        Listed listed;
        listedTable().readInto(listed, object);
        Members members{.tiles = listed.tiles, .caves = listed.caves};
        for (const std::string& name : listed.things) {
            if (const auto found = records.find(name); found != records.end()) {
                members.records.push_back(found->second);
            } else {
                members.strays.push_back(name);
            }
        }
        members.sort();
        return members;
    };
    for (const json::Node& item : node.find("groups").items()) {
        Group& group = markup.groups.emplace_back(groupTable().read(item).group);
        group.members = membersOf(item);
        group.origin = item;
    }
    markup.locked = membersOf(node.find("locked"));
    markup.hidden = membersOf(node.find("hidden"));
    markup.notes = node.find("notes").readEach([](const json::Node& item) { return noteTable().read(item); });
    plainMarkupTable().readInto(markup, node);
}

void draftMarkup(const Document& design, Draft& editorKeys) {
    const Markup& markup = design.markup;
    if (markup.isBlocked) return;
    const json::Node origin = design.origin ? design.origin.find("slipway").find(markupKey) : json::Node();
    const bool namesThings = !markup.groups.empty() || !markup.guarded().records.empty();
    const std::vector<NamedRecord> things = namesThings ? uniquelyNamed(design) : std::vector<NamedRecord>();

    Draft groups = Draft::array().onLines();
    for (const Group& group : markup.groups) {
        ListedGroup saved{group, listedOf(group.members, things), group.origin};
        saved.group.frame = savedFrameOf(group);
        const bool wasEmpty = group.origin && group.members.isEmpty() && !group.origin.find("things") &&
                              !group.origin.find("tiles") && !group.origin.find("caves");
        if (!saved.listed.isEmpty() || wasEmpty) groups.push(groupTable().draft(saved));
    }
    Draft object = Draft::object().onLines();
    putUnlessEmpty(object, "groups", groups, groups.children().empty(), origin);
    for (const auto& [key, members] : {std::pair("locked", &markup.locked), {"hidden", &markup.hidden}}) {
        const Listed listed = listedOf(*members, things);
        Draft draft = Draft::object();
        listedTable().draftInto(draft, listed, origin.find(key));
        putUnlessEmpty(object, key, std::move(draft), listed.isEmpty(), origin);
    }
    putUnlessEmpty(
        object, "notes",
        Draft::arrayOf(markup.notes, [](const Note& note) { return noteTable().draft(note); }).onLines(),
        markup.notes.empty(), origin);
    plainMarkupTable().draftInto(object, markup, origin);
    if (isEmptied(object, origin)) {
        editorKeys.remove(markupKey);
    } else {
        editorKeys.setUnlessEmpty(markupKey, std::move(object));
    }
}

}  // namespace slipway
