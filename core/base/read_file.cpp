#include "core/base/read_file.h"

#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/refusal.h"

namespace slipway {
namespace {

[[noreturn]] void refuseUnreadable(std::error_code error) {
    throw Refusal(Refusal::Cause::Unreadable, fmt::format("The file cannot be read: {}.", error.message()));
}

}  // namespace

void requireFileSize(std::uintmax_t size) {
    if (size > limits::fileBytes) {
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("The file has {} bytes, which is past the limit of {} MiB.", size,
                                  limits::fileBytes >> 20));
    }
}

std::string readFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) refuseUnreadable(error);
    requireFileSize(size);
    std::string bytes(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        refuseUnreadable({errno, std::generic_category()});
    }
    return bytes;
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    const std::filesystem::path folder = std::filesystem::absolute(file).parent_path();
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(folder, error);
    return error ? folder : real;  // Whoever opens a file in it hears of the error.
}

}  // namespace slipway
