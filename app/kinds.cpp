#include "app/kinds.h"

#include "core/airship/kind.h"
#include "core/planet/kind.h"
#include "core/submarine/kind.h"

namespace slipway {

Kinds allKinds() {
    static const std::array kinds{&airship::kind(), &submarine::kind(), &planet::kind()};
    return kinds;
}

}  // namespace slipway
