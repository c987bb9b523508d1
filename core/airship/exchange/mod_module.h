#pragma once

#include <map>
#include <set>

#include "core/airship/model/module_type.h"

namespace slipway::airship {

/// One module of an Airships mod: its fields, with those that it inherits.
class ModModule {
public:
    /// The entry's fields take the place of those of the same names.
    void overlay(const json::Node& entry);
    /// Left to right.
    void mirror();
    std::size_t fieldCount() const { return fields_.size(); }

    /// Throws Refusal. The fields that a type has no place for are added to `unused`.
    ModuleType type(const std::string& name, std::set<std::string>& unused) const;

private:
    class Reading;

    struct Field {
        json::Node value;
        bool isMirrored = false;  ///< It was written for a module that faces the other way.
    };

    std::map<std::string, Field, std::less<>> fields_;
};

}  // namespace slipway::airship
