#include "core/document/inventory.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/json/write.h"

namespace slipway {
namespace {

std::string spellTrait(const json::Node& node) {
    if (node.is(json::Type::Number)) return fmt::format("{}", node.unboundedNumber() + 0.0);
    if (node.is(json::Type::String)) return json::stringLiteral(node.text());
    if (node.is(json::Type::Array)) {
        std::string list = "[";
        for (std::size_t i = 0; i < node.childCount(); ++i)
            list.append(i > 0 ? ", " : "").append(spellTrait(node.child(i)));
        return std::move(list) + ']';
    }
    if (!node.is(json::Type::Object)) return std::string(node.spelling());
    std::vector<std::string> parts;
    for (const json::Node& member : node.members())
        parts.push_back(fmt::format("{}: {}", member.key(), spellTrait(member)));
    std::ranges::sort(parts);
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

void flatten(const json::Node& node, const std::string& key, Traits& traits) {
    if (!node.is(json::Type::Object)) return void(traits[key] = spellTrait(node));
    for (const json::Node& member : node.members())
        flatten(member, fmt::format("{}.{}", key, member.key()), traits);
}

}  // namespace

Traits traitsOf(const json::Node& node, std::initializer_list<std::string_view> skipped) {
    Traits traits;
    for (const json::Node& member : node.members()) {
        const std::string key(member.key());
        if (std::ranges::find(skipped, key) != skipped.end()) continue;
        if (const std::string value = member.is(json::Type::Object) ? "" : spellTrait(member);
            value != "[]" && value != "\"\"")
            flatten(member, key, traits);
    }
    return traits;
}

void Inventory::addDefinitions(const std::string& noun, const std::string& key, const json::Node& object) {
    std::erase_if(settings, [&](const auto& setting) { return setting.first.starts_with(key + '.'); });
    for (const json::Node& definition : object.members())
        things.push_back({.noun = noun, .id = std::string(definition.key()), .traits = traitsOf(definition)});
}

std::string nameOf(Vec2 point) {
    return fmt::format("({}, {})", point.x + 0.0, point.y + 0.0);
}

}  // namespace slipway
