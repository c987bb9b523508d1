#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/refusal.h"
#include "core/json/draft.h"
#include "core/json/node.h"

namespace slipway::json {

/// A value that is kept, but not used.
struct Misfit {
    Path path;
    std::string reason;  ///< A sentence.
};

/// A key that got its meaning after the format was released. A user's file may have something of their own
/// under it, which must neither be refused nor lost.
template <class Value>
struct LaterKey {
    const char* key;
    Value (*readValue)(const Node& node);  ///< Throws Refusal.

    /// None if it is absent, or does not fit.
    std::optional<Value> read(const Node& object) const {
        return object.find(key) && !objectionTo(object) ? std::optional(readValue(object.find(key)))
                                                        : std::nullopt;
    }

    /// No value removes the key, unless `origin` has something there that does not fit.
    void write(Draft& object, const Node& origin, std::optional<Draft> value) const {
        if (value) {
            object.set(key, std::move(*value));
        } else if (!objectionTo(origin)) {
            object.remove(key);
        }
    }

    /// `path` leads to `object`.
    void addMisfit(const Node& object, Path path, std::vector<Misfit>& misfits) const {
        path.emplace_back(key);
        if (const auto reason = objectionTo(object)) misfits.push_back({std::move(path), *reason});
    }

    std::optional<std::string> objectionTo(const Node& object) const {
        try {
            if (const Node node = object.find(key)) readValue(node);
            return std::nullopt;
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
    }
};

}  // namespace slipway::json
