#pragma once

#include <filesystem>
#include <system_error>

#include <windows.h>

namespace slipway::windows {

/// Throws std::system_error with the last call's error, unless that has succeeded.
inline void require(bool hasSucceeded) {
    if (!hasSucceeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// An open file. It keeps no other program from anything.
class Handle {
public:
    Handle(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
           DWORD flags = FILE_FLAG_BACKUP_SEMANTICS, SECURITY_ATTRIBUTES* security = nullptr)
        : file(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                           security, disposition, flags, nullptr)) {}
    Handle(const Handle&) = delete;
    ~Handle() {
        if (isOpen()) CloseHandle(file);
    }

    bool isOpen() const { return file != INVALID_HANDLE_VALUE; }

    void* const file;
};

}  // namespace slipway::windows
