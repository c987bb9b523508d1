#include "core/document/schema.h"

#include <map>

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {
namespace {

void addMisfitsUnder(const json::Node& node, const RecordLayout& layout, const json::Path& path,
                     std::vector<Misfit>& misfits) {
    if (path.size() == layout.path.size()) return addMisfits(layout.properties, node, path, misfits);
    const auto descend = [&](const json::Node& child, json::Step step) {
        json::Path further = path;
        further.push_back(std::move(step));
        if (child) addMisfitsUnder(child, layout, further, misfits);
    };
    if (const std::string& key = layout.path[path.size()]; key != "*") {
        descend(node.find(key), key);
    } else if (node.is(json::Type::Object)) {
        for (const json::Node& member : node.members()) descend(member, std::string(member.key()));
    } else {
        for (std::size_t i = 0; i < node.childCount(); ++i) descend(node.child(i), i);
    }
}

bool hasLaterKey(const Property& property) {
    return property.presence == Property::Presence::Later ||
           std::ranges::any_of(property.members, hasLaterKey);
}

}  // namespace

json::Node schemaOf(const Kind& kind) {
    static const auto schemas = [] {
        std::map<std::string_view, json::Node> byPath;
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (file.path.starts_with("schemas/")) byPath[file.path] = json::parse(std::string(file.text));
        }
        return byPath;
    }();
    return schemas.at(fmt::format("schemas/{}.schema.json", kind.id));
}

json::Node catalogSchemaOf(const Kind& kind) {
    const json::Node editorKeys = schemaOf(kind).get("definitions").find("editorKeys");
    return editorKeys ? editorKeys : schemaOf(kind);
}

std::string upToDateSchema(const Kind& kind) {
    json::Draft root = json::Draft::object(schemaOf(kind));
    json::Draft definitions = json::Draft::object();
    for (const RecordLayout& layout : kind.layouts()) {
        json::Draft definition = json::Draft::object().onLines();
        if (layout.schemaName.empty()) {
            // The root requires lists too, which are in no table.
            describeInSchema(layout.properties,
                             root.set("required", json::Draft::copyOf(root.origin().get("required"))));
        } else {
            describeInSchema(layout.properties, definition);
            definitions.set(layout.schemaName, std::move(definition));
        }
    }
    return json::write(root.set("definitions", std::move(definitions)));
}

std::vector<Misfit> misfitsIn(const json::Node& root, const Kind& kind) {
    std::vector<Misfit> misfits;
    for (const RecordLayout& layout : kind.layouts()) {
        if (std::ranges::any_of(layout.properties, hasLaterKey)) addMisfitsUnder(root, layout, {}, misfits);
    }
    return misfits;
}

}  // namespace slipway
