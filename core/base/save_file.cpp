#include "core/base/save_file.h"

#include <random>
#include <system_error>

#include <fmt/format.h>
#include <zlib.h>

#include "core/base/text.h"

namespace slipway {

namespace fs = std::filesystem;

void saveFile(const fs::path& path, std::string_view bytes) {
    saveFile(path, [bytes](const auto& write) { write(bytes); });
}

void saveFile(const fs::path& path, const Pieces& bytes) {
    const auto failure = [&](const std::string& cause) {
        return std::runtime_error(
            fmt::format("{} could not be written: {}", path.string(), asSentence(cause)));
    };
    try {
        // Replacing a device or a pipe would take it from everyone.
        if (fs::exists(path) && !fs::is_regular_file(path)) throw std::runtime_error("It is no regular file");
        replaceFile(path, fmt::format(".slipway-{:08x}.tmp", std::random_device()()), bytes);
    } catch (const std::system_error& error) {
        throw failure(error.code().message());
    } catch (const std::runtime_error& error) {
        throw failure(error.what());
    }
}

std::string checksumOf(std::string_view bytes) {
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void sealFile(const fs::path& path, std::string_view bytes) {
    setTagOf(path, checksumOf(bytes));
}

Seal sealOf(const fs::path& path, std::string_view bytes) {
    const std::string seal = tagOf(path);
    return seal.empty() ? Seal::None : seal == checksumOf(bytes) ? Seal::Whole : Seal::Broken;
}

}  // namespace slipway
