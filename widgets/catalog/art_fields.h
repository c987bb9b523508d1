#pragma once

#include "core/project/artwork.h"
#include "core/project/project.h"
#include "widgets/controls/form.h"

namespace slipway {

struct ShownArt {
    Artwork art;
    std::shared_ptr<const Project> project;
    std::function<void(const std::function<void(Artwork&)>&)> change;
    std::vector<std::string> drawings;  ///< The built-in ones that it can have instead. May be empty.
    std::string usualDrawing;           ///< What it gets if it names none.
};

/// The picture, with a button to choose it; and its region, with one to drag that out on the sheet.
std::vector<Field> artFields(const ShownArt& shown);

}  // namespace slipway
