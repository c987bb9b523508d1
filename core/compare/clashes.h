#pragma once

#include "core/document/document.h"

namespace slipway {

/// A definition that a pasted piece uses, and that its destination has in another form under the same name.
struct Clash {
    std::string noun;  ///< "material"
    std::string name;
    std::vector<std::string> differences;  ///< From the destination's to the piece's.
};

enum class OnClash { KeepBoth, UseDestinations };

/// Changes a piece so that no definition that it uses clashes in `destination`, a design of its kind. Returns
/// those that did.
std::vector<Clash> resolveClashes(Document& piece, const Document& destination, OnClash choice);

}  // namespace slipway
