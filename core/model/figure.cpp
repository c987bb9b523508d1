#include "core/model/figure.h"

#include "core/base/text.h"

namespace slipway {

std::string Figure::text() const {
    if (!words.empty()) return words;
    return value ? withUnit(decimal(*value, decimals), unit) : "–";
}

}  // namespace slipway
