#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/json/node.h"

namespace slipway::json {

/// The spacing and comments of a parsed container, cut up so that each child can take its own along.
///
///     [ head
///       lead child beforeComma , trail
///       lead child trail
///     tail ]
struct Layout {
    struct Slot {
        std::string_view lead;
        std::string_view beforeComma;
        std::string_view trail;  ///< The rest of the child's line.
    };

    explicit Layout(const Node& container);

    /// What goes before a child that is new at this place: a line break and indent, or a space.
    std::string freshLead(bool isFirst, std::string_view lineEnd) const;

    std::string_view head;
    std::vector<Slot> slots;
    std::string_view tail;
    bool hasTrailingComma = false;
};

bool hasComment(std::string_view blanks);

}  // namespace slipway::json
