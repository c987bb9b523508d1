#pragma once

#include "widgets/editor/editor.h"

namespace slipway {

/// Has the next click on the canvas say what a link of `items` names, or with none a link of the design's.
/// For a list, it adds that or takes it out.
void pickLinkOnCanvas(Editor& editor, const DeclaredProperty& property,
                      const std::vector<std::size_t>& items);

}  // namespace slipway
