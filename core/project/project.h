#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

#include "core/json/node.h"
#include "core/project/file_source.h"

namespace slipway {

/// What the designs of one game share: a source of files, the built-in definitions, the game's numbers, and
/// the art. Every snapshot holds one.
class Project {
public:
    explicit Project(std::shared_ptr<const FileSource> files) : files_(std::move(files)) {}

    /// The built-in game, read from the disk. It serves the designs that are given no other project.
    static const std::shared_ptr<const Project>& plain();

    const FileSource& files() const { return *files_; }
    /// The root of the catalog that every design of that kind has.
    json::Node builtInCatalog(std::string_view kindId) const;

    /// The project's one `Part`, which `make` returns the first time that it is asked for. So a kind, or the
    /// painter, can keep here what this folder knows nothing of. Any thread may ask.
    template <class Part, class Make>
    std::shared_ptr<Part> part(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<void>& known = parts_[typeid(Part)];
        if (!known) known.reset(new Part(make()));
        return std::static_pointer_cast<Part>(known);
    }

private:
    std::shared_ptr<const FileSource> files_;
    mutable std::recursive_mutex mutex_;
    mutable std::map<std::type_index, std::shared_ptr<void>> parts_;
};

/// Where a design is at home.
struct Home {
    Home(std::filesystem::path place = {}, std::shared_ptr<const Project> owner = Project::plain())
        : folder(std::move(place)), project(std::move(owner)) {}

    std::filesystem::path folder;  ///< Empty for a design that has no file.
    std::shared_ptr<const Project> project;
};

}  // namespace slipway
