#include "core/formats/tiled_data.h"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "core/base/base64.h"
#include "core/base/text.h"

namespace slipway::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

Bytes bytesIn(const json::Node& data) {
    const std::optional<std::string> bytes = fromBase64(data.text());
    if (!bytes) data.refuse("The layer's \"data\" is not base64.");
    return {bytes->begin(), bytes->end()};
}

// These give nothing unless the data is whole and inflates to at most `most` bytes.

Bytes fromZlibOrGzip(Bytes packed, std::size_t most) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    Bytes bytes(most);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(most)};
    const bool isWhole =
        inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(isWhole ? stream.total_out : 0);
    inflateEnd(&stream);
    return bytes;
}

Bytes fromZstd(const Bytes& packed, std::size_t most) {
    Bytes bytes(most);
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    bytes.resize(ZSTD_isError(size) != 0 ? 0 : size);
    return bytes;
}

}  // namespace

std::uint32_t readTileId(const json::Node& id) {
    // Some programs write an id with the top flag as a negative number.
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(id.number({INT32_MIN, UINT32_MAX})));
}

std::vector<std::uint32_t> readTileIds(const json::Node& data, const json::Node& compression,
                                       std::size_t count) {
    if (!data.is(json::Type::String)) {
        if (data.is(json::Type::Array) && data.childCount() != count)
            data.refuse(fmt::format("The layer's \"data\" has {}, and its size asks for {}.",
                                    countOf(data.childCount(), "tile"), count));
        return data.readEach(readTileId);
    }
    constexpr std::size_t idBytes = sizeof(std::uint32_t);
    Bytes bytes = bytesIn(data);
    if (!compression.textOr().empty()) {
        const bool isZstd = compression.choice({"zstd", "zlib", "gzip"}) == 0;
        bytes = isZstd ? fromZstd(bytes, count * idBytes) : fromZlibOrGzip(std::move(bytes), count * idBytes);
    }
    if (bytes.size() != count * idBytes)
        data.refuse(fmt::format("The layer's \"data\" is damaged, or is not the {} that its size asks for.",
                                countOf(count, "tile")));
    std::vector<std::uint32_t> ids(count);
    for (std::size_t i = 0; i < count; ++i) ids[i] = boost::endian::load_little_u32(&bytes[i * idBytes]);
    return ids;
}

}  // namespace slipway::tiled
