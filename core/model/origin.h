#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/json/draft.h"

namespace slipway {

/// The object that a record was read from, if any, and the changes since to the keys that users put on it.
/// The node itself stays, so that the record keeps its place and its comments in the file.
class Origin : public json::Node {
public:
    Origin(json::Node object = {}) : json::Node(std::move(object)) {}

    const json::Node& asRead() const { return *this; }

    /// What the key holds now. None if nothing.
    json::Node valueOf(std::string_view key) const;
    /// Those that are there now, the record's own too. One that stands twice in the file does here.
    std::vector<std::string_view> keys() const;

    /// For a key of the user's.
    void set(const std::string& key, const json::Draft& value);
    void remove(const std::string& key) { note(key, {}); }
    void draftChanges(json::Draft& object) const;

private:
    void note(const std::string& key, const json::Node& value);

    using Changes = std::map<std::string, json::Node, std::less<>>;
    std::shared_ptr<const Changes> changes_;
};

}  // namespace slipway
