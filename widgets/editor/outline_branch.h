#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/model/markup.h"

namespace slipway {

/// One heading of the outline. Its rows are worked out when they are asked for, so 200,000 cost nothing.
struct OutlineBranch {
    using Rows = std::vector<std::size_t>;

    QString title;
    std::size_t count = 0;
    bool startsOpen = true;
    std::function<QString(std::size_t)> caption;  ///< No two are alike.
    std::function<Box(std::size_t)> bounds;
    /// What a row stands for. Unset for what cannot be grouped, locked or hidden.
    std::function<Members(std::size_t)> things;
    /// Without `things`: adds rows to the selection, and says which are in it. Either may be unset.
    std::function<void(const Rows&)> select;
    std::function<Rows()> selected;
    // Both are unset for what has no name. `rename` returns false if the name is refused.
    std::function<QString(std::size_t)> name;
    std::function<bool(std::size_t, const std::string&)> rename;
};

}  // namespace slipway
