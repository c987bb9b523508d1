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
class Layout {
public:
    struct Slot {
        std::string_view lead;
        std::string_view beforeComma;
        std::string_view trail;  ///< The rest of the child's line.
    };

    explicit Layout(Node container);

    Slot slot(std::size_t index) const;

    /// What goes before a child that is new at this place: a line break and indent, or a space.
    std::string freshLead(bool isFirst, std::string_view lineEnd) const;

    std::string_view head;

    std::string_view tail;
    bool hasTrailingComma = false;

private:
    /// What stands before a child, or before the closing bracket.
    struct Gap {
        bool hasComma = false;
        std::string_view beforeComma;
        std::string_view lineRest;
        std::string_view lead;
    };

    Gap gapBefore(std::size_t index) const;

    Node container_;
    // Slots are mostly asked for in turn, and the gap after one is that before the next.
    mutable std::size_t nextIndex_ = 0;
    mutable Gap nextGap_;
};

bool hasComment(std::string_view blanks);

}  // namespace slipway::json
