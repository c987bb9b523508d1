#include "core/project/catalog.h"

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/json/parse.h"

namespace slipway {

json::Node builtInCatalog(std::string_view kindId) {
    return json::parse(std::string(embeddedText(fmt::format("resources/{}/catalog.json", kindId))));
}

}  // namespace slipway
