#include <fmt/format.h>
#include <fmt/ranges.h>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "core/base/embedded.h"
#include "core/document/schema.h"
#include "tests/support/designs.h"

namespace slipway::test {

std::string schemaErrors(const Kind& kind, const std::string& text) {
    return schemaErrors(kind.id, text);
}

std::string schemaErrors(std::string_view name, const std::string& text) {
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    const auto schemaJson = nlohmann::json::parse(embeddedText(fmt::format("schemas/{}.schema.json", name)));
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(schemaJson), schema);

    const auto value = nlohmann::json::parse(text);
    valijson::ValidationResults results;
    valijson::Validator().validate(schema, Adapter(value), &results);
    std::string errors;
    for (const auto& error : results)
        errors += fmt::format("{}: {}\n", fmt::join(error.context, ""), error.description);
    return errors;
}

}  // namespace slipway::test
