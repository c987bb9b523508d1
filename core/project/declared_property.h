#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/model/property_table.h"

namespace slipway {

/// A key that a project gives its designs or their items, and the values that it takes.
struct DeclaredProperty {
    enum class Type { Bool, Int, Number, Text, Enum, Color, File, Link };
    enum class Holder { Design, Module, Part, Entity };
    static constexpr std::array<std::string_view, 4> holderNames{"design", "module", "part", "entity"};

    bool isOn(Holder holder) const;
    bool isNumeric() const { return type == Type::Int || type == Type::Number; }

    /// How its values are read, written and shown.
    Property described() const;
    /// None if it has none.
    json::Node defaultValue() const { return origin.valueOf("default"); }

    /// Not set if there is no value, or it does not fit.
    Value read(const json::Node& value) const;
    /// A sentence on why the value does not fit. Empty if it does, or there is none.
    std::string misfitOf(const json::Node& value) const;

    std::string name;
    Type type = Type::Text;
    bool isList = false;
    std::vector<std::string> values;  ///< Of an enum.
    std::optional<double> least;
    std::optional<double> most;
    std::vector<Holder> holders;
    std::string description;
    Origin origin;
};

/// All its keys but "default", whose type depends on the others.
const PropertyTable<DeclaredProperty>& declaredPropertyTable();

/// The texts in a value that is one, or a list of them. Empty ones are left out.
std::vector<std::string> textsIn(const Value& value);

/// Puts each text of a record's value of the property through `change`. A value that does not fit stays.
/// Returns whether anything changed.
bool changeTexts(Origin& record, const DeclaredProperty& property,
                 const std::function<std::string(const std::string&)>& change);

}  // namespace slipway
