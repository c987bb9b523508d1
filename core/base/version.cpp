#include "core/base/version.h"

namespace slipway {

std::string_view programVersion() {
    return SLIPWAY_VERSION;
}

}  // namespace slipway
