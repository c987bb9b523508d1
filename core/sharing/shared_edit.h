#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/job.h"
#include "core/document/catalog_section.h"
#include "core/document/output.h"
#include "core/project/file_source.h"

namespace slipway {

struct FileChange {
    std::filesystem::path path;
    std::optional<std::string> before;  ///< None where there is no file.
    std::optional<std::string> after;
    bool isOfDesign = false;
};

/// A change to what designs share: a catalog, a project file, or many designs at once. It goes straight to
/// the files, and can be taken back for as long as nobody else has changed the catalogs or the project file.
struct SharedEdit {
    /// What it does to a design: to one in a file, and to one that is open, whose file may not hold all of
    /// it.
    struct ForDesigns {
        std::function<bool(const Document&)> concerns;  ///< Unset for none.
        std::function<Snapshot(const Snapshot&)>
            apply;  ///< May throw std::runtime_error, to say what is in the way.
    };

    /// Notes a file's new bytes, unless it has them already.
    void write(const std::filesystem::path& path, std::optional<std::string> before, std::string after);
    SharedEdit reversed() const;

    std::string name;  ///< For the Undo command.
    std::vector<FileChange> files;
    ForDesigns forward;
    ForDesigns backward;
    std::filesystem::path reach;  ///< The folder of those designs. May be empty.
    std::vector<std::string>
        skipped;  ///< A sentence for each file that may have needed it, and cannot be read.

    // The definitions that it is about, if any.
    const CatalogSection* section = nullptr;
    std::vector<std::string> definitions;
};

/// Changes all of the files or none. Throws std::runtime_error if one does not hold what it did before, or
/// cannot be written.
void writeFiles(const SharedEdit& edit, const OutputGuard& guard, const Job& job = {});

/// The disk as it is once the edit has been made.
std::shared_ptr<const FileSource> filesAfter(const SharedEdit& edit);

}  // namespace slipway
