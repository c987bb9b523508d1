#include "core/system/paths.h"
#include "core/system/windows/handle.h"

namespace slipway {

std::filesystem::path shareOf(const std::filesystem::path& path) {
    constexpr const wchar_t* separators = L"\\/";
    const std::wstring& text = path.native();
    if (text.find_first_not_of(separators) != 2) return {};
    const std::size_t afterServer = text.find_first_of(separators, 2);
    return afterServer == std::wstring::npos
               ? text
               : text.substr(0, text.find_first_of(separators, afterServer + 1));
}

std::optional<std::filesystem::path> realPathOf(const std::filesystem::path& path) {
    const windows::Handle open(path, 0);
    if (!open.isOpen()) return std::nullopt;
    std::wstring name(GetFinalPathNameByHandleW(open.file, nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(open.file, name.data(), static_cast<DWORD>(name.size()), 0));
    if (name.empty()) return tidied(absolutePathOf(path));  // Some virtual drives cannot say.

    constexpr std::wstring_view ofDrive = LR"(\\?\)";
    constexpr std::wstring_view ofShare = LR"(\\?\UNC\)";
    return name.starts_with(ofShare) ? LR"(\\)" + name.substr(ofShare.size()) : name.substr(ofDrive.size());
}

}  // namespace slipway
