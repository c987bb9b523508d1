#include "core/document/own_properties.h"

#include "core/document/catalog_section.h"
#include "core/document/kind.h"
#include "core/project/paths.h"

namespace slipway {
namespace {

DeclaredProperties propertiesOn(const Document& design, DeclaredProperty::Holder holder) {
    DeclaredProperties found;
    for (const DeclaredProperty& property : design.project->settings.properties) {
        if (property.isOn(holder)) found.push_back(&property);
    }
    return found;
}

double sumOf(const Value& value) {
    if (!std::holds_alternative<Value::List>(value.content)) return fromValue<double>(value);
    double sum = 0;
    for (const Value& number : value.list()) sum += number.number();
    return sum;
}

}  // namespace

DeclaredProperties designProperties(const Document& design) {
    return propertiesOn(design, DeclaredProperty::Holder::Design);
}

DeclaredProperties itemProperties(const Document& design) {
    return propertiesOn(design, design.kind().itemHolder);
}

Value valueOrDefault(const Origin& record, const DeclaredProperty& property) {
    const Value own = property.read(record.valueOf(property.name));
    return own.isSet() ? own : property.read(property.defaultValue());
}

Value valueOfItem(const Document& design, std::size_t item, const DeclaredProperty& property) {
    if (Value own = property.read(design.keysOfItem(item).valueOf(property.name)); own.isSet()) return own;
    const std::optional<DefinitionFacts> type = design.typeSection().find(design, design.typeOfItem(item));
    return valueOrDefault(type ? type->origin : Origin(), property);
}

std::vector<PropertyTotal> totalsOf(const Document& design) {
    std::vector<PropertyTotal> totals;
    for (const DeclaredProperty* property : itemProperties(design)) {
        if (!property->isNumeric()) continue;
        double sum = 0;
        for (std::size_t item = 0; item < design.itemCount(); ++item)
            sum += sumOf(valueOfItem(design, item, *property));
        totals.push_back({property, rounded(sum, 6)});
    }
    return totals;
}

void moveFileValues(Origin& record, const DeclaredProperties& properties, const std::filesystem::path& from,
                    const std::filesystem::path& to) {
    for (const DeclaredProperty* property : properties) {
        if (property->type == DeclaredProperty::Type::File)
            changeTexts(record, *property,
                        [&](const std::string& path) { return movedPath(path, from, to); });
    }
}

void changeValues(Document& design, DeclaredProperty::Type type,
                  const std::function<std::string(const std::string&)>& change,
                  std::optional<std::size_t> firstItem) {
    for (const DeclaredProperty* property : designProperties(design)) {
        if (property->type == type && !firstItem) changeTexts(design.origin, *property, change);
    }
    for (const DeclaredProperty* property : itemProperties(design)) {
        if (property->type != type) continue;
        for (std::size_t item = firstItem.value_or(0); item < design.itemCount(); ++item) {
            if (!design.keysOfItem(item).valueOf(property->name)) continue;
            // On a copy, so that an item which stays as it is stays shared.
            Origin keys = design.keysOfItem(item);
            if (changeTexts(keys, *property, change)) design.editKeysOfItem(item) = std::move(keys);
        }
    }
}

}  // namespace slipway
