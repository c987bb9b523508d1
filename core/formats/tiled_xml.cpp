#include "core/formats/tiled_xml.h"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway::tiled {
namespace {

using json::Draft;
using pugi::xml_node;

/// Deeper JSON would not parse.
constexpr std::size_t deepestGroup = limits::nesting / 4;

class Converter {
public:
    explicit Converter(const XmlFile& file) : file_(file) {}

    Draft draftRoot() const {
        const xml_node root = file_.root();
        if (localName(root) == "tileset") return draftTileset(root);
        Draft draft = draftElement(root);
        if (localName(root) == "map") {
            return draft.set("infinite", root.attribute("infinite").as_bool())
                .set("tilesets", draftEach(root, "tileset", &Converter::draftTileset))
                .set("layers", draftLayers(root, 0));
        }
        if (root.child("object")) draft.set("object", draftObject(root.child("object")));
        if (root.child("tileset")) draft.set("tileset", draftTileset(root.child("tileset")));
        return draft;
    }

private:
    /// One at a time, as a draft is many times the size of its text.
    Draft draftEach(const xml_node& parent, const char* name,
                    Draft (Converter::*draft)(const xml_node&) const) const {
        const std::vector<xml_node> children(parent.children(name).begin(), parent.children(name).end());
        return Draft::generated(
            children.size(), [this, children, draft](std::size_t i) { return (this->*draft)(children[i]); });
    }

    void requireShallow(const xml_node& element, std::size_t depth) const {
        if (depth > deepestGroup)
            file_.refuse(element,
                         fmt::format("This is nested deeper than the limit of {} levels.", deepestGroup),
                         Refusal::Cause::Limit);
    }

    Draft draftValue(const xml_node& property, std::size_t depth) const {
        requireShallow(property, depth);
        const std::string_view type = property.attribute("type").as_string();
        if (type == "class") {
            Draft members = Draft::object();
            for (const xml_node& member : property.child("properties").children("property"))
                members.set(member.attribute("name").as_string(), draftValue(member, depth + 1));
            return members;
        }
        if (type == "list")
            return Draft::arrayOf(property.children("item"),
                                  [&](const xml_node& item) { return draftValue(item, depth + 1); });
        const bool isText = type != "bool" && type != "int" && type != "float" && type != "object";
        return draftOf({property.attribute("value").as_string(property.child_value()),
                        isText ? MapProperty::Type::Text : MapProperty::Type::Json});
    }

    Draft draftProperty(const xml_node& property) const {
        return Draft::object()
            .set("name", property.attribute("name").as_string())
            .set("type", property.attribute("type").as_string())
            .set("value", draftValue(property, 0));
    }

    Draft draftElement(const xml_node& element) const {
        static const std::set<std::string_view> texts{
            "name",        "type",        "class",           "source",        "template",
            "orientation", "renderorder", "objectalignment", "tilerendersize"};
        static const std::set<std::string_view> numbers{
            "id",        "gid",        "firstgid", "x",       "y",       "width",  "height", "rotation",
            "tilewidth", "tileheight", "offsetx",  "offsety", "columns", "margin", "spacing"};
        Draft draft = Draft::object();
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            if (texts.contains(attribute.name())) draft.set(attribute.name(), attribute.value());
            if (!numbers.contains(attribute.name())) continue;
            const std::optional<double> number = numberIn(attribute.value());
            if (!number)
                file_.refuse(element, fmt::format("{} must be a number, not {}.", quote(attribute.name()),
                                                  quote(attribute.value())));
            draft.set(attribute.name(), *number);
        }
        if (const xml_node image = element.child("image")) {
            draft.set("image", image.attribute("source").as_string())
                .set("imagewidth", image.attribute("width").as_int())
                .set("imageheight", image.attribute("height").as_int());
        }
        if (const xml_node properties = element.child("properties"))
            draft.set("properties", draftEach(properties, "property", &Converter::draftProperty));
        return draft;
    }

    Draft draftTileset(const xml_node& element) const {
        return draftElement(element)
            .set("tileoffset", draftElement(element.child("tileoffset")))
            .set("tiles", draftEach(element, "tile", &Converter::draftElement));
    }

    /// From "0,0 32,0 32,16".
    Draft draftPoints(const xml_node& shape) const {
        std::string text = shape.attribute("points").as_string();
        std::ranges::replace(text, ',', ' ');
        std::istringstream numbers(text);
        std::vector<double> values;
        for (double value = 0; values.size() <= 2 * limits::nodes && numbers >> value;)
            values.push_back(value);
        if (!numbers.eof() || values.size() % 2 != 0)
            file_.refuse(shape,
                         fmt::format("\"points\" must be pairs of numbers, and at most {}.", limits::nodes));
        return Draft::generated(values.size() / 2, [values](std::size_t i) {
            return Draft::object().set("x", values[2 * i]).set("y", values[2 * i + 1]);
        });
    }

    Draft draftObject(const xml_node& element) const {
        Draft draft = draftElement(element);
        for (const char* shape : {"ellipse", "capsule", "point", "text"}) {
            if (element.child(shape)) draft.set(shape, true);
        }
        for (const char* shape : {"polygon", "polyline"}) {
            if (element.child(shape)) draft.set(shape, draftPoints(element.child(shape)));
        }
        return draft;
    }

    /// The oldest form has an element for each tile.
    static std::string dataIn(const xml_node& holder) {
        std::string data = holder.child_value();
        for (const xml_node& tile : holder.children("tile"))
            data.append(tile.attribute("gid").as_string("0")).push_back(',');
        std::erase_if(data, [](char letter) {
            return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
        });
        return data;
    }

    Draft draftChunk(const xml_node& chunk) const { return draftElement(chunk).set("data", dataIn(chunk)); }

    Draft draftTileLayer(const xml_node& element) const {
        const xml_node data = element.child("data");
        Draft draft = draftElement(element)
                          .set("type", "tilelayer")
                          .set("encoding", data.attribute("encoding").as_string("csv"))
                          .set("compression", data.attribute("compression").as_string());
        if (file_.root().attribute("infinite").as_bool() || data.child("chunk"))
            return draft.set("chunks", draftEach(data, "chunk", &Converter::draftChunk));
        return draft.set("data", dataIn(data));
    }

    Draft draftLayers(const xml_node& parent, std::size_t depth) const {
        requireShallow(parent, depth);
        std::vector<xml_node> layers;
        for (const xml_node& child : parent) {
            if (std::ranges::count(std::array{"layer", "objectgroup", "imagelayer", "group"},
                                   localName(child)) > 0)
                layers.push_back(child);
        }
        return Draft::generated(layers.size(),
                                [this, layers, depth](std::size_t i) {
                                    const std::string_view type = localName(layers[i]);
                                    if (type == "layer") return draftTileLayer(layers[i]);
                                    Draft draft = draftElement(layers[i]).set("type", type);
                                    if (type == "group")
                                        draft.set("layers", draftLayers(layers[i], depth + 1));
                                    return draft.set("objects",
                                                     draftEach(layers[i], "object", &Converter::draftObject));
                                })
            .onLines();
    }

    const XmlFile& file_;
};

}  // namespace

json::Node fromXml(const XmlFile& file) {
    return json::parse(json::write(Converter(file).draftRoot()));
}

}  // namespace slipway::tiled
