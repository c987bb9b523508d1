#pragma once

#include "core/document/catalog_section.h"
#include "widgets/controls/property_form.h"
#include "widgets/controls/sketch.h"

namespace slipway {

/// A definition that is on show, and the way for changes to it.
struct ShownDefinition {
    Snapshot design;  ///< In which its name is looked up.
    const CatalogSection* section;
    std::string name;
    /// `edit` leaves the changed definition among the design's own. Where it goes from there is up to this.
    std::function<void(const std::function<void(Document&)>& edit)> change;
};

/// What the window needs to show and edit one sort of definition.
struct DefinitionUi {
    const CatalogSection* section;
    Sketch (*sketch)(const ShownDefinition& shown);
    /// The choices that it gives "art" are the built-in drawings.
    AdjustProperty (*adjust)(const ShownDefinition& shown);
    /// What follows from its values, and fields of its own. May be null.
    std::vector<Field> (*notes)(const ShownDefinition& shown) = nullptr;
};

}  // namespace slipway
