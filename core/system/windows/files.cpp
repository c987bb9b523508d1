#include "core/system/files.h"

#include <array>
#include <thread>
#include <vector>

#include "core/system/paths.h"
#include "core/system/windows/handle.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;
using windows::Handle;
using windows::require;

constexpr const wchar_t* tagStream = L":slipway.seal";
constexpr DWORD keptAttributes = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM |
                                 FILE_ATTRIBUTE_NOT_CONTENT_INDEXED | FILE_ATTRIBUTE_ENCRYPTED;

/// A virus scanner, an indexer or a reader holds a file for a moment, and it cannot be replaced meanwhile.
constexpr std::chrono::milliseconds longestWaitForOthers{1500};

/// Makes `attempt` again while the error that it returns is `whileHeld`, or says that the file is shared.
void outwaitOthers(DWORD whileHeld, const std::function<DWORD()>& attempt) {
    const auto deadline = std::chrono::steady_clock::now() + longestWaitForOthers;
    for (DWORD error = attempt(); error != ERROR_SUCCESS; error = attempt()) {
        if (error != whileHeld && error != ERROR_SHARING_VIOLATION)
            throw std::system_error(static_cast<int>(error), std::system_category());
        if (std::chrono::steady_clock::now() > deadline)
            throw std::runtime_error("Another program has it open. Close it there, and try again");
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

/// Who may do what with the file. It fails for one that this user may not write.
std::vector<char> accessListOf(const fs::path& path) {
    std::vector<char> list;
    outwaitOthers(ERROR_LOCK_VIOLATION, [&]() -> DWORD {
        const Handle old(path, GENERIC_WRITE | READ_CONTROL, OPEN_EXISTING, 0);
        if (!old.isOpen()) return GetLastError();
        DWORD size = 0;  // It stays 0 on a file system that has no such lists.
        GetKernelObjectSecurity(old.file, DACL_SECURITY_INFORMATION, nullptr, 0, &size);
        list.resize(size);
        require(size == 0 ||
                GetKernelObjectSecurity(old.file, DACL_SECURITY_INFORMATION, list.data(), size, &size));
        return ERROR_SUCCESS;
    });
    return list;
}

void fill(const Handle& fresh, const Pieces& bytes) {
    bytes([&](std::string_view rest) {
        for (DWORD written = 0; !rest.empty(); rest.remove_prefix(written))
            require(WriteFile(fresh.file, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr));
    });
    require(FlushFileBuffers(fresh.file));
}

}  // namespace

// ReplaceFileW would copy the access list itself, but leaves a moment in which there is no file of the name.
void replaceFile(const fs::path& path, const std::string& spareName, const Pieces& bytes) {
    const fs::path target = realPathOf(path).value_or(absolutePathOf(path));
    const fs::path temporary = target.parent_path() / spareName;
    const DWORD attributes = GetFileAttributesW(target.c_str());
    const bool isNew = attributes == INVALID_FILE_ATTRIBUTES;
    if (!isNew && (attributes & FILE_ATTRIBUTE_READONLY) != 0) throw std::runtime_error("It is read-only");

    std::vector<char> access = isNew ? std::vector<char>() : accessListOf(target);
    SECURITY_ATTRIBUTES security{sizeof security, access.empty() ? nullptr : access.data(), FALSE};
    std::optional<Handle> fresh;
    fresh.emplace(temporary, GENERIC_WRITE, CREATE_NEW, isNew ? 0 : attributes & keptAttributes, &security);
    require(fresh->isOpen());
    try {
        fill(*fresh, bytes);
        fresh.reset();
        if (const std::string tag = tagOf(target); !tag.empty()) setTagOf(temporary, tag);
        outwaitOthers(ERROR_ACCESS_DENIED, [&]() -> DWORD {
            const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
            return MoveFileExW(temporary.c_str(), target.c_str(), how) ? ERROR_SUCCESS : GetLastError();
        });
    } catch (const std::exception&) {
        fresh.reset();
        DeleteFileW(temporary.c_str());
        throw;
    }
}

void setTagOf(const fs::path& path, std::string_view tag) {
    const Handle stream(path.native() + tagStream, GENERIC_WRITE, CREATE_ALWAYS, 0);
    DWORD written = 0;
    if (stream.isOpen())
        WriteFile(stream.file, tag.data(), static_cast<DWORD>(tag.size()), &written, nullptr);
}

std::string tagOf(const fs::path& path) {
    const Handle stream(path.native() + tagStream, GENERIC_READ, OPEN_EXISTING, 0);
    std::array<char, 64> tag{};
    DWORD size = 0;
    if (stream.isOpen()) ReadFile(stream.file, tag.data(), tag.size(), &size, nullptr);
    return {tag.data(), size};
}

// MinGW's last_write_time has whole seconds, and would miss a second change within one.
fs::file_time_type lastWriteOf(const fs::path& path) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::years toClocksRange{500};  // Windows counts from 1601.
    const Handle open(path, FILE_READ_ATTRIBUTES);
    FILE_BASIC_INFO facts{};
    if (!open.isOpen() || !GetFileInformationByHandleEx(open.file, FileBasicInfo, &facts, sizeof facts))
        return fs::file_time_type::min();
    return fs::file_time_type(Ticks(facts.LastWriteTime.QuadPart) - toClocksRange);
}

}  // namespace slipway
