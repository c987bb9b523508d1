#include "core/formats/tiled_data.h"

#include <charconv>

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include "core/base/base64.h"
#include "core/base/text.h"
#include "core/formats/inflate.h"

namespace slipway::tiled {
namespace {

[[noreturn]] void refuseCount(const json::Node& data, std::size_t found, std::size_t count) {
    data.refuse(
        fmt::format("The layer's \"data\" has {}, and its size asks for {}.", countOf(found, "tile"), count));
}

std::vector<std::uint32_t> idsInCsv(const json::Node& data, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = data.content();
    std::vector<std::uint32_t> ids;
    std::size_t found = 0;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;
         at = text.find_first_not_of(separators, at)) {
        std::int64_t id = 0;
        const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), id);
        if (error != std::errc() || id < INT32_MIN || id > UINT32_MAX)
            data.refuse("The layer's \"data\" is not a list of tile ids.");
        if (++found <= count) ids.push_back(static_cast<std::uint32_t>(id));
        at = static_cast<std::size_t>(end - text.data());
    }
    if (found != count) refuseCount(data, found, count);
    return ids;
}

}  // namespace

std::uint32_t readTileId(const json::Node& id) {
    // Some programs write an id with the top flag as a negative number.
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(id.number({INT32_MIN, UINT32_MAX})));
}

Orientation orientationOfTile(std::uint32_t id) {
    constexpr Orientation transposed{3, true};
    Orientation orientation = (id & flippedDiagonally) != 0 ? transposed : Orientation();
    if ((id & flippedLeftRight) != 0) orientation = orientation.then(mirrorLeftRight);
    return (id & flippedTopBottom) != 0 ? orientation.then(mirrorTopBottom) : orientation;
}

std::vector<std::uint32_t> readTileIds(const json::Node& data, const json::Node& layer, std::size_t count) {
    if (!data.is(json::Type::String)) {
        if (data.is(json::Type::Array) && data.childCount() != count)
            refuseCount(data, data.childCount(), count);
        return data.readEach(readTileId);
    }
    if (layer.find("encoding").textOr() == "csv") return idsInCsv(data, count);

    constexpr std::size_t idBytes = sizeof(std::uint32_t);
    std::optional<std::string> bytes = fromBase64(data.text());
    if (!bytes) data.refuse("The layer's \"data\" is not base64.");
    if (const json::Node compression = layer.find("compression"); !compression.textOr().empty()) {
        const bool isZstd = compression.choice({"zstd", "zlib", "gzip"}) == 0;
        bytes =
            isZstd ? fromZstd(*bytes, count * idBytes) : fromZlibOrGzip(std::move(*bytes), count * idBytes);
    }
    if (!bytes || bytes->size() != count * idBytes)
        data.refuse(fmt::format("The layer's \"data\" is damaged, or is not the {} that its size asks for.",
                                countOf(count, "tile")));

    std::vector<std::uint32_t> ids(count);
    for (std::size_t i = 0; i < count; ++i)
        ids[i] =
            boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&(*bytes)[i * idBytes]));
    return ids;
}

}  // namespace slipway::tiled
