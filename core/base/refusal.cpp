#include "core/base/refusal.h"

#include <fmt/format.h>

namespace slipway {

std::string Refusal::withPosition() const {
    if (!position_) return what();
    return fmt::format("Line {}, column {}: {}", position_->line, position_->column, what());
}

Refusal refusalFor(const std::exception& failure) {
    if (const auto* refusal = dynamic_cast<const Refusal*>(&failure)) return *refusal;
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return {Refusal::Cause::OutOfMemory, "There is not enough memory for this file."};
    return {Refusal::Cause::Failed, fmt::format("Slipway failed on this file: {}", failure.what())};
}

}  // namespace slipway
