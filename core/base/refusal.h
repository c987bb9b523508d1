#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace slipway {

/// A place in a text. Both count from 1; the column counts characters, not bytes.
struct TextPosition {
    int line = 1;
    int column = 1;
};

/// Thrown for a file that cannot be understood. A design that merely breaks rules is never refused.
class Refusal : public std::runtime_error {
public:
    enum class Cause { Syntax, Shape, Unreadable, Limit, NewerVersion, OutOfMemory, Failed, Project };

    Refusal(Cause cause, const std::string& message, std::optional<TextPosition> position = {})
        : std::runtime_error(message), cause_(cause), position_(position) {}

    Cause cause() const { return cause_; }
    std::optional<TextPosition> position() const { return position_; }

    /// The message, after its line and column if it has them.
    std::string withPosition() const;

private:
    Cause cause_;
    std::optional<TextPosition> position_;
};

/// Whatever went wrong in the work on one file, as that file's refusal.
Refusal refusalFor(const std::exception& failure);

}  // namespace slipway
