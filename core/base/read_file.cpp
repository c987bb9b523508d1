#include "core/base/read_file.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

[[noreturn]] void refuseUnreadable(std::error_code error) {
    throw Refusal(Refusal::Cause::Unreadable, fmt::format("The file cannot be read: {}.", error.message()));
}

std::filesystem::path realAsFarAsItIsThere(const std::filesystem::path& folder) {
    if (const std::optional<std::filesystem::path> real = realPathOf(folder)) return *real;
    return folder.has_relative_path() && folder != shareOf(folder)
               ? tidied(realAsFarAsItIsThere(folder.parent_path()) / folder.filename())
               : folder;
}

}  // namespace

void requireFileSize(std::uintmax_t size) {
    if (size > limits::fileBytes) {
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("The file is past the limit of {} MiB.", limits::fileBytes >> 20));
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

bool isStream(const std::filesystem::path& path) {
    std::error_code ignored;
    return path == "-" || path == "/dev/stdin" || path.parent_path() == "/dev/fd" ||
           std::filesystem::is_fifo(path, ignored);
}

std::string readInput(const std::filesystem::path& path) {
    if (!isStream(path)) return readFile(path);
    std::ifstream file;
    const bool isStandardInput = path == "-" || path == "/dev/stdin";
    if (!isStandardInput) file.open(path, std::ios::binary);
    std::istream& stream = isStandardInput ? std::cin : file;

    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        requireFileSize(bytes.size());
    }
    if (!stream.eof()) refuseUnreadable({errno, std::generic_category()});
    return bytes;
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return realAsFarAsItIsThere(isStream(file) ? std::filesystem::current_path()
                                               : absolutePathOf(file).parent_path());
}

bool isThere(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool isSameFile(const std::filesystem::path& first, const std::filesystem::path& second) {
    if (first.empty() || second.empty()) return false;
    std::error_code ignored;
    return std::filesystem::equivalent(first, second, ignored) ||
           folderOf(first) / first.filename() == folderOf(second) / second.filename();
}

}  // namespace slipway
