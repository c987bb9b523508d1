#pragma once

#include "core/airship/kind.h"
#include "core/planet/kind.h"
#include "core/submarine/kind.h"

namespace slipway::test {

/// For code that takes every kind and has no window.
inline Kinds everyKind() {
    static const std::array kinds{&airship::kind(), &submarine::kind(), &planet::kind()};
    return kinds;
}

}  // namespace slipway::test
