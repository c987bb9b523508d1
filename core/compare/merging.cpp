#include "core/compare/merging.h"

#include <set>

#include "core/compare/inventory.h"

namespace slipway {

std::optional<json::Draft> mergeObjects(const json::Node& base, const json::Node& mine,
                                        const json::Node& theirs) {
    if (!base.is(json::Type::Object) || !mine.is(json::Type::Object) || !theirs.is(json::Type::Object))
        return std::nullopt;
    std::set<std::string_view> keys;
    for (const json::Node& object : {base, mine}) {
        for (const json::Node& member : object.members()) keys.insert(member.key());
    }

    json::Draft merged = json::Draft::object(theirs);
    for (const std::string_view key : keys) {
        const json::Node value = mine.find(key);
        if (saySame(value, base.find(key)) || saySame(value, theirs.find(key))) continue;
        if (!saySame(theirs.find(key), base.find(key))) {
            std::optional<json::Draft> both = mergeObjects(base.find(key), value, theirs.find(key));
            if (!both) return std::nullopt;
            merged.set(key, std::move(*both));
        } else if (value) {
            merged.set(key, json::Draft::copyOf(value));
        } else {
            merged.remove(key);
        }
    }
    return merged;
}

}  // namespace slipway
