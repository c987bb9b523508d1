#include "core/formats/inflate.h"

#include <zlib.h>
#include <zstd.h>

namespace slipway {

std::optional<std::string> fromZlibOrGzip(std::string packed, std::size_t most) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    std::string bytes(most, 0);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(most)};
    const bool isWhole =
        inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return isWhole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> fromZstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, 0);
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) return std::nullopt;
    bytes.resize(size);
    return bytes;
}

}  // namespace slipway
