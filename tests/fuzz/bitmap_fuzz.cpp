#include "core/formats/bitmap.h"
#include "tests/fuzz/pictures.h"

/// Qt decodes the files. Here the first byte gives the width, and each further one a pixel.
void slipway::fuzz::tryInput(const std::string& input) {
    if (input.empty()) return;
    const int width = 1 + static_cast<unsigned char>(input.front());
    const auto pixelAt = [&](Tile tile) {
        const auto byte =
            static_cast<unsigned char>(input[static_cast<std::size_t>(1 + tile.y * width + tile.x)]);
        return byte % 2 == 0 ? 0U : 0xff000000 | byte;
    };
    importPicture(readBitmap({width, static_cast<int>(input.size() - 1) / width}, pixelAt), input.size());
}

SLIPWAY_FUZZ_TARGET
