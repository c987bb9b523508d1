#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/analysis.h"
#include "core/document/load.h"
#include "core/json/parse.h"

/// What the tests of every kind do with a design.
namespace slipway::test {

template <class Model>
std::shared_ptr<const Model> read(const Kind& kind, std::string text) {
    return std::dynamic_pointer_cast<const Model>(readAs(kind, json::parse(std::move(text))));
}

/// Why `text` is refused, after its line and column. Empty if it is not.
std::string refusalOf(const Kind& kind, std::string text);

Alerts alertsOf(const Snapshot& document, std::string_view rule);
std::vector<std::string> idsOfRules(const Kind& kind);

/// A line for each alert, for a comparison with "".
std::string allAlerts(const Snapshot& document);

/// The design after one fix of the first alert of `rule`. Throws if there is no such alert or fix.
Snapshot fixed(const Snapshot& document, std::string_view rule, std::size_t fix = 0);

/// How many lines differ, once those that both texts begin and end with are set aside.
std::size_t changedLines(std::string_view before, std::string_view after);

/// What the kind's JSON Schema finds wrong with a text. Empty if nothing.
std::string schemaErrors(const Kind& kind, const std::string& text);
/// The same for any of the schemas, such as "project".
std::string schemaErrors(std::string_view name, const std::string& text);

}  // namespace slipway::test
