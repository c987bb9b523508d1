#pragma once

#include <optional>
#include <string>

namespace slipway {

/// One number about a design, or one statement, for people to read.
struct Figure {
    enum class Better { Neither, Higher, Lower };

    std::string group;
    std::string label;            ///< Unique within a kind, so that two states can be compared.
    std::optional<double> value;  ///< None where it cannot be computed.
    std::string unit;
    int decimals = 0;
    Better better = Better::Neither;
    std::string words;  ///< Stands in place of a value.
    std::string help;
    bool isPending = false;  ///< A later stage of the analysis will bring the value.

    /// "215 m", its words, or a dash.
    std::string text() const;
};

}  // namespace slipway
