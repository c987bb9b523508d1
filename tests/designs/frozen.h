#pragma once

#include "core/base/read_file.h"
#include "tests/designs/kinds.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

/// The files of format version 1, which use every key. They never change, and every release must open them.
namespace slipway::test {

inline const std::filesystem::path frozenFolder = inProject("tests/designs/frozen/1");

inline std::string frozenText(std::string_view name) {
    return readFile(frozenFolder / (std::string(name) + ".json"));
}

/// With the frozen catalog in reach.
inline Snapshot readBesideFrozen(std::string text) {
    return readDocument(json::parse(std::move(text)), everyKind(), frozenFolder);
}

/// Every value under `node`, and itself.
inline std::vector<json::Node> valuesIn(const json::Node& node) {
    std::vector<json::Node> values{node};
    for (std::size_t next = 0; next < values.size(); ++next) {
        for (std::size_t i = 0; i < values[next].childCount(); ++i) values.push_back(values[next].child(i));
    }
    return values;
}

}  // namespace slipway::test
