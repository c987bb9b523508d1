#include "core/formats/tiled_xml.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway::tiled {
namespace {

using json::Draft;

Draft draftElement(const pugi::xml_node& element) {
    Draft draft = Draft::object();
    for (const char* key : {"name", "type", "class", "source"}) {
        if (const pugi::xml_attribute value = element.attribute(key)) draft.set(key, value.as_string());
    }
    for (const char* key : {"id", "gid", "firstgid", "width", "height", "rotation"}) {
        if (const pugi::xml_attribute value = element.attribute(key))
            draft.set(key, numberIn(value.as_string()));
    }
    return draft.set(
        "properties",
        Draft::arrayOf(element.child("properties").children("property"), [](const pugi::xml_node& property) {
            const std::string_view type = property.attribute("type").as_string();
            const bool isText = type != "bool" && type != "int" && type != "float" && type != "object";
            const std::string value = property.attribute("value").as_string(property.child_value());
            return Draft::object()
                .set("name", property.attribute("name").as_string())
                .set("value", draftOf({value, isText ? MapProperty::Type::Text : MapProperty::Type::Json}));
        }));
}

/// From "0,0 32,0 32,16".
Draft draftPoints(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream numbers(text);
    Draft points = Draft::array();
    for (double x = 0, y = 0; numbers >> x >> y;) points.push(Draft::object().set("x", x).set("y", y));
    return points;
}

Draft draftObject(const pugi::xml_node& element) {
    Draft draft = draftElement(element);
    for (const char* shape : {"ellipse", "point", "text"}) {
        if (element.child(shape)) draft.set(shape, true);
    }
    for (const char* shape : {"polygon", "polyline"}) {
        if (element.child(shape))
            draft.set(shape, draftPoints(element.child(shape).attribute("points").as_string()));
    }
    return draft;
}

}  // namespace

json::Node fromXml(const std::string& text) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result)
        throw Refusal(Refusal::Cause::Syntax, fmt::format("The file is not XML: {}.", result.description()));
    const pugi::xml_node root = document.document_element();
    Draft draft = draftElement(root).set("tiles", Draft::arrayOf(root.children("tile"), draftElement));
    if (root.child("object")) draft.set("object", draftObject(root.child("object")));
    if (root.child("tileset")) draft.set("tileset", draftElement(root.child("tileset")));
    return json::parse(json::write(draft));
}

}  // namespace slipway::tiled
