#pragma once

#include <string>

#include "core/base/text.h"
#include "core/model/alert.h"
#include "core/project/catalog.h"

namespace slipway {

/// Adds the advice and the fixes to an alert about `name`, which `catalog` lacks. `use(model, other)` gives
/// the thing at fault another name.
template <class Model, class Definition, class Use>
void adviseOnUnknownName(Alert& alert, const Model& model, Catalog<Definition> Model::*catalog,
                         const std::string& noun, const std::string& name, const Use& use) {
    if (const auto meant = nearestName(name, (model.*catalog).names())) {
        alert.message += " Was " + quote(*meant) + " meant?";
        alert.fixes.push_back(Fix::of<Model>("Change it to " + quote(*meant),
                                             [use, meant](Model& copy) { use(copy, *meant); }));
    } else {
        alert.message += " Define it, or link its catalog.";
    }
    alert.fixes.push_back(Fix::of<Model>(
        "Define the " + noun, [catalog, name](Model& copy) { (copy.*catalog).define({.name = name}); }));
}

}  // namespace slipway
