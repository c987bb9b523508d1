#include "core/base/refusal.h"

#include <fmt/format.h>

namespace slipway {

std::string Refusal::withPosition() const {
    if (!position_) return what();
    return fmt::format("Line {}, column {}: {}", position_->line, position_->column, what());
}

}  // namespace slipway
