#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/document/catalog_section.h"
#include "core/document/output.h"
#include "core/project/file_source.h"

namespace slipway {

struct FileChange {
    std::filesystem::path path;
    std::optional<std::string> before;  ///< None where there is no file.
    std::optional<std::string> after;
};

/// A change to what designs share: a catalog, a project file, or many designs at once. It goes straight to
/// the files, and can be taken back for as long as nobody else has changed those.
struct SharedEdit {
    /// What the same change does to a design that is open, whose file may not hold all of it.
    struct ForOpenDesigns {
        std::function<bool(const Document&)> concerns;  ///< Unset for none.
        std::function<void(Document&)> apply;
    };

    /// Notes a file's new bytes, unless it has them already.
    void write(const std::filesystem::path& path, std::optional<std::string> before, std::string after);
    SharedEdit reversed() const;

    std::string name;  ///< For the Undo command.
    std::vector<FileChange> files;
    ForOpenDesigns forward;
    ForOpenDesigns backward;
    std::vector<std::string>
        skipped;  ///< A sentence for each file that may have needed it, and cannot be read.

    // The definitions that it is about, if any.
    const CatalogSection* section = nullptr;
    std::vector<std::string> definitions;
};

/// Changes all of the files or none. Throws std::runtime_error if one does not hold what it did before, or
/// cannot be written.
void writeFiles(const SharedEdit& edit, const OutputGuard& guard);

/// The disk as it is once the edit has been made.
std::shared_ptr<const FileSource> filesAfter(const SharedEdit& edit);

}  // namespace slipway
