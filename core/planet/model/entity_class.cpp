#include "core/planet/model/entity_class.h"

#include <algorithm>

#include "core/base/expect.h"

namespace slipway::planet {
namespace {

using json::Draft;

Stroke readStroke(const json::Node& node) {
    Stroke numbers = node.readEach([](const json::Node& number) { return number.number(); });
    if (!isStroke(numbers))
        node.refuse("A stroke must be a circle [x, y, radius] or a line [x, y, x, y, ...].");
    return numbers;
}

}  // namespace

bool isStroke(const Stroke& numbers) {
    return numbers.size() == 3 || (numbers.size() >= 4 && numbers.size() % 2 == 0);
}

bool isColor(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

Role EntityClass::role() const {
    return base.value_or(static_cast<Role>(std::ranges::find(roleNames, name) - roleNames.begin()));
}

const std::vector<EntityClass>& builtInClasses() {
    static const std::vector<EntityClass> classes =
        readDefinitions(builtInCatalog("planet").get("classes"), readClass);
    return classes;
}

const EntityClass& builtInClass(Role role) {
    return findExpected(builtInClasses(), role, &EntityClass::role);
}

EntityClass resolveClass(const Catalog<EntityClass>& classes, const std::string& name) {
    const EntityClass* known = classes.find(name);
    EntityClass resolved = known ? *known : EntityClass{name};
    if (resolved.role() == Role::Scenery) return resolved;
    const EntityClass& builtIn = builtInClass(resolved.role());
    if (resolved.color.empty()) resolved.color = builtIn.color;
    if (!resolved.drawing) resolved.drawing = builtIn.drawing;
    resolved.settings = resolved.settings.over(builtIn.settings);
    return resolved;
}

EntityClass readClass(const json::Node& node) {
    EntityClass entityClass{.color = node.find("color").textOr(), .settings = readSettings(node)};
    if (const json::Node color = node.find("color"); color && !isColor(entityClass.color))
        color.refuse("\"color\" must be written \"#rrggbb\".");
    if (const json::Node base = node.find("base"))
        entityClass.base = static_cast<Role>(base.choice({roleNames.begin(), roleNames.end()}));
    if (const json::Node drawing = node.find("drawing")) entityClass.drawing = drawing.readEach(readStroke);
    return entityClass;
}

Draft draftClass(const EntityClass& entityClass) {
    Draft draft = Draft::object(entityClass.origin);
    if (entityClass.base) {
        draft.set("base", roleNames.at(static_cast<std::size_t>(*entityClass.base)));
    } else {
        draft.remove("base");
    }
    if (entityClass.color.empty()) {
        draft.remove("color");
    } else {
        draft.set("color", entityClass.color);
    }
    draftSettings(entityClass.settings, draft);
    if (!entityClass.drawing) return draft.remove("drawing");
    return draft.set("drawing", Draft::arrayOf(*entityClass.drawing,
                                               [](const Stroke& stroke) { return Draft::arrayOf(stroke); }));
}

}  // namespace slipway::planet
