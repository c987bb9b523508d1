#include "core/base/base64.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace slipway {

std::optional<std::string> fromBase64(std::string text) {
    namespace steps = boost::archive::iterators;
    using Decoder = steps::transform_width<steps::binary_from_base64<const char*>, 8, 6>;
    std::erase_if(text, [](char c) { return c == '=' || c == ' ' || c == '\n' || c == '\r'; });
    const std::size_t size = text.size() * 3 / 4;
    text.append((4 - text.size() % 4) % 4, 'A');  // The decoder takes only whole groups.
    try {
        std::string bytes(Decoder(text.data()), Decoder(text.data() + text.size()));
        bytes.resize(size);
        return bytes;
    } catch (const steps::dataflow_exception&) {
        return std::nullopt;
    }
}

}  // namespace slipway
