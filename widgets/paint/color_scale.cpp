#include "widgets/paint/color_scale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace slipway {
namespace {

using Stops = std::array<QRgb, 9>;

QColor between(const Stops& stops, double share) {
    const double place = (share > 0 ? std::min(share, 1.0) : 0.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops[below]), channel(stops[below + 1]), place - static_cast<double>(below)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

}  // namespace

// Samples of the public-domain color maps by Stéfan van der Walt, Nathaniel Smith and Eric Firing.

QColor viridis(double share) {
    return between({0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725},
                   share);
}

QColor plasma(double share) {
    return between({0x0d0887, 0x4c02a1, 0x7e03a8, 0xaa2395, 0xcc4778, 0xe66c5c, 0xf89540, 0xfdc527, 0xf0f921},
                   share);
}

}  // namespace slipway
