#pragma once

#include <algorithm>
#include <functional>
#include <string>

namespace slipway {

/// A place in Slipway's own source. As a default argument, it is the place of the call.
struct SourceLine {
    static SourceLine current(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
        return {file, line};
    }

    const char* file;
    int line;
};

/// Prints what does not hold and where, and aborts. It is for faults of the program: bad input is a Refusal.
[[noreturn]] void stopAt(const char* condition, SourceLine where = SourceLine::current());

/// Checks a precondition, in every build.
#define SLIPWAY_EXPECT(condition) (static_cast<bool>(condition) ? void() : ::slipway::stopAt(#condition))

/// The first of `items` that has `value`. It is a precondition that there is one.
template <class Items, class Value, class Projection = std::identity>
auto& findExpected(Items&& items, const Value& value, Projection projection = {},
                   SourceLine where = SourceLine::current()) {
    const auto found = std::ranges::find(items, value, projection);
    if (found == std::ranges::end(items)) stopAt("the list has the item", where);
    return *found;
}

/// Has `rescue` called, on the failing thread, before the program aborts: for a precondition of ours, a check
/// of the standard library or an exception that nobody caught. It gets the message of `stopAt`, if there was
/// one. Null calls nothing.
void rescueOnAbort(std::function<void(const std::string& cause)> rescue);

}  // namespace slipway
