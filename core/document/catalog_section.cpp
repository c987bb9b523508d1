#include "core/document/catalog_section.h"

#include <algorithm>

#include "core/project/paths.h"

namespace slipway {

std::map<std::size_t, std::string> CatalogSection::filesOf(const Document& design,
                                                           const std::string& name) const {
    if (std::ranges::count(properties(), Property::Target::File, &Property::target) == 0) return {};
    return filesAmong(valuesOf(design, name, Reading::Written));
}

std::map<std::size_t, std::string> CatalogSection::filesAmong(const Value::List& values) const {
    std::map<std::size_t, std::string> files;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (properties()[i].target == Property::Target::File && values[i].isSet() &&
            !values[i].text().empty() && !values[i].text().starts_with(builtInPrefix))
            files[i] = values[i].text();
    }
    return files;
}

}  // namespace slipway
