#include "core/system/files.h"

#include <array>
#include <cerrno>
#include <optional>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace slipway {
namespace {

namespace fs = std::filesystem;

constexpr const char* aclAttribute = "system.posix_acl_access";
constexpr const char* tagAttribute = "user.slipway.seal";
constexpr mode_t permissionBits = 07777;

/// The result of a system call, unless that failed.
template <class Result>
Result checked(Result result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags, mode_t mode = 0)
        : descriptor(checked(::open(path.c_str(), flags | O_CLOEXEC, mode))) {}
    OpenFile(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor); }

    void fill(const Pieces& bytes) const {
        std::size_t size = 0;
        bytes([&](std::string_view rest) {
            size += rest.size();
            while (!rest.empty())
                rest.remove_prefix(
                    static_cast<std::size_t>(checked(::write(descriptor, rest.data(), rest.size()))));
        });
        checked(::ftruncate(descriptor, static_cast<off_t>(size)));
        checked(::fsync(descriptor));
    }

    struct stat status() const {
        struct stat facts {};
        checked(::fstat(descriptor, &facts));
        return facts;
    }

    const int descriptor;
};

/// Also behind a link to a file that is not there yet.
fs::path behindLinks(fs::path path) {
    constexpr int mostLinks = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        if (links == mostLinks) throw std::system_error(ELOOP, std::generic_category());
        path = path.parent_path() / fs::read_symlink(path);
    }
    return fs::absolute(path);
}

void copyAttributes(const OpenFile& from, const OpenFile& to) {
    // A new file has its folder's default ACL, which the old one may not have had.
    ::fremovexattr(to.descriptor, aclAttribute);
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t length = ::flistxattr(from.descriptor, names.data(), names.size());
    if (length < 0 && errno == ENOTSUP) return;
    std::string value(XATTR_SIZE_MAX, '\0');
    for (const char* name = names.data(); name < names.data() + checked(length);
         name += std::string_view(name).size() + 1) {
        // The system's own labels are its to give.
        if (std::string_view(name).starts_with("security.")) continue;
        const auto size =
            static_cast<std::size_t>(checked(::fgetxattr(from.descriptor, name, value.data(), value.size())));
        checked(::fsetxattr(to.descriptor, name, value.data(), size, 0));
    }
}

/// False if this user may not give a file to the old one's group.
bool copyAccess(const OpenFile& from, const OpenFile& to) {
    const struct stat old = from.status();
    const bool keepsGroup = ::fchown(to.descriptor, old.st_uid, old.st_gid) == 0 ||
                            ::fchown(to.descriptor, static_cast<uid_t>(-1), old.st_gid) == 0 ||
                            to.status().st_gid == old.st_gid;
    if (!keepsGroup) return false;
    copyAttributes(from, to);
    if (to.status().st_mode != old.st_mode) checked(::fchmod(to.descriptor, old.st_mode & permissionBits));
    return true;
}

/// Makes a rename last.
void syncFolder(const fs::path& folder) {
    // Some folders can be written but not read, and some file systems have nothing to sync.
    if (::access(folder.c_str(), R_OK) != 0) return;
    const OpenFile listing(folder, O_RDONLY | O_DIRECTORY);
    if (const int result = ::fsync(listing.descriptor); errno != EINVAL) checked(result);
}

}  // namespace

void replaceFile(const fs::path& path, const std::string& spareName, const Pieces& bytes) {
    const fs::path target = behindLinks(path);
    std::optional<OpenFile> old;
    if (fs::exists(target)) old.emplace(target, O_WRONLY);  // Which fails for a file that is write-protected.

    const fs::path temporary = target.parent_path() / spareName;
    const OpenFile fresh(temporary, O_WRONLY | O_CREAT | O_EXCL, old ? 0600 : 0666);
    try {
        const bool canTakeItsPlace = !old || copyAccess(*old, fresh);
        fresh.fill(bytes);
        if (canTakeItsPlace) {
            fs::rename(temporary, target);
            return syncFolder(target.parent_path());
        }
    } catch (const std::exception&) {
        ::unlink(temporary.c_str());
        throw;
    }

    // Only the old file itself can keep its group. While it is written over, the new one is the whole copy.
    try {
        old->fill(bytes);
    } catch (const std::system_error& error) {
        throw std::runtime_error(fmt::format("{}. It may be damaged, and all of its new text is in {}",
                                             error.code().message(), temporary.string()));
    }
    fs::remove(temporary);
}

void setTagOf(const fs::path& path, std::string_view tag) {
    ::setxattr(path.c_str(), tagAttribute, tag.data(), tag.size(), 0);
}

std::string tagOf(const fs::path& path) {
    std::array<char, 64> tag{};
    const ssize_t size = ::getxattr(path.c_str(), tagAttribute, tag.data(), tag.size());
    return {tag.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

fs::file_time_type lastWriteOf(const fs::path& path) {
    std::error_code missing;
    return fs::last_write_time(path, missing);
}

}  // namespace slipway
