#include "core/json/schema.h"

namespace slipway::json {
namespace {

struct Walk {
    Node definitions;
    const ObjectVisitor& visit;
    Path path;

    /// Our schemas refer only to their own definitions.
    Node resolve(const Node& schema) const {
        if (!schema.is(Type::Object)) return {};
        const Node reference = schema.find("$ref");
        if (!reference) return schema;
        const std::string target = reference.text();
        return definitions.find(target.substr(target.rfind('/') + 1));
    }

    void descend(const Node& value, const Node& schema) {
        const bool isObject = value.is(Type::Object);
        const Node properties = schema.find("properties");
        const Node others = schema.find(isObject ? "additionalProperties" : "items");
        std::optional<Node> resolvedOthers;
        if (isObject) visit(value, path, properties);
        for (std::size_t i = 0; i < value.childCount(); ++i) {
            const Node child = value.child(i);
            if (child.childCount() == 0) continue;
            const Node own = isObject ? properties.find(child.key()) : Node();
            path.emplace_back(i);
            if (!own && !resolvedOthers) resolvedOthers = resolve(others);
            descend(child, own ? resolve(own) : *resolvedOthers);
            path.pop_back();
        }
    }
};

}  // namespace

void visitObjects(const Node& value, const Node& schema, const ObjectVisitor& visit) {
    Walk{schema ? schema.root().find("definitions") : Node(), visit}.descend(value, schema);
}

}  // namespace slipway::json
