#pragma once

#include "core/document/document.h"
#include "widgets/paint/view.h"

namespace slipway {

/// Of a design that has a picture to trace.
Artwork tracingOf(const Document& design);
/// Square, for a picture that cannot be read.
Box boxOfTracing(const Document& design);
/// Does nothing for a design that has none.
void paintTracing(View& view, const Document& design);

}  // namespace slipway
