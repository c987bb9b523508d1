#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/document/document.h"
#include "core/project/catalog.h"

namespace slipway {

/// What every sort of definition has. Valid as long as the design's definitions are not changed.
struct DefinitionFacts {
    Keeper keeper;
    const Origin& origin;
    const Artwork& art;  ///< Its folder is that of the file that holds the definition.
};

/// One sort of definition that a kind keeps in catalogs: module types, materials or classes. Through it,
/// shared code shows, edits, links, copies and renames definitions without knowing what they are.
class CatalogSection {
public:
    CatalogSection(std::string singular, std::string keyInFile)
        : noun(std::move(singular)), key(std::move(keyInFile)) {}
    virtual ~CatalogSection() = default;

    /// "type", for a module type.
    std::string shortNoun() const { return noun.substr(noun.rfind(' ') + 1); }
    std::string plural() const { return noun.substr(0, noun.rfind(' ') + 1) + key; }

    virtual const std::vector<Property>& properties() const = 0;
    /// Throws Refusal unless all the definitions in a catalog file can be read.
    virtual void require(const json::Node& catalog) const = 0;
    /// Gives a design the definitions of its catalog files and its project, in place of those that it had.
    virtual void link(Document& design) const = 0;
    /// Makes the design's own whatever it has from its catalog files, and what it uses of the project's.
    virtual void absorbShared(Document& design) const = 0;
    /// Tells the design's own, which have just been read, which folder their paths start from.
    virtual void placeOwn(Document& design) const = 0;
    /// Rewrites the paths in the design's own for the folder that it now has.
    virtual void followDesign(Document& design) const = 0;

    virtual std::vector<std::string> names(const Document& design) const = 0;
    virtual std::vector<std::string> ownNames(const Document& design) const = 0;
    virtual std::set<std::string> namesInUse(const Document& design) const = 0;
    /// Those of the project's and the built-in names that the design or one of its own catalogs defines anew.
    virtual std::vector<std::string> overriddenNames(const Document& design) const = 0;

    // These are about the definition of a name that counts in the design.
    virtual std::optional<DefinitionFacts> find(const Document& design, std::string_view name) const = 0;
    bool isOwn(const Document& design, std::string_view name) const {
        const std::optional<DefinitionFacts> facts = find(design, name);
        return facts && facts->keeper == Keeper::Design;
    }
    /// What is written, or with all that it inherits filled in.
    enum class Reading { Written, Resolved };
    /// For each of the properties. There is such a definition.
    virtual Value::List valuesOf(const Document& design, const std::string& name, Reading reading) const = 0;
    /// The files that its properties name, but for its picture, as they are written. Each is by its index
    /// among the properties.
    std::map<std::size_t, std::string> filesOf(const Document& design, const std::string& name) const;
    /// The same among the `values` of a definition.
    std::map<std::size_t, std::string> filesAmong(const Value::List& values) const;

    /// As it would stand in a file in `folder`. None if there is none.
    virtual std::optional<json::Draft> draft(const Document& design, const std::string& name,
                                             const std::filesystem::path& folder,
                                             Reading reading = Reading::Written) const = 0;

    // These leave the result among the design's own. `edit` sees paths as they are written where it is kept.
    virtual void editValue(Document& design, const std::string& name, std::size_t property,
                           const std::function<void(Value&)>& edit) const = 0;
    virtual void editKeys(Document& design, const std::string& name,
                          const std::function<void(Origin&, Artwork&)>& edit) const = 0;
    /// Does nothing if `from` has none.
    virtual void copy(const Document& from, Document& to, const std::string& name) const = 0;
    /// The same, unless `to` knows the name.
    void adopt(const Document& from, Document& to, const std::string& name) const {
        if (!find(to, name)) copy(from, to, name);
    }
    virtual void duplicate(Document& design, const std::string& name, const std::string& newName) const = 0;
    /// Adds one with nothing set.
    virtual void defineBlank(Document& design, const std::string& name) const = 0;
    /// Adds one with values to start from. `size` is in tiles.
    virtual void defineNew(Document& design, const std::string& name, const Artwork& art,
                           Vec2 size) const = 0;

    /// Renames one of the design's own, if it has one, and every use of the name. It means the same
    /// afterward.
    virtual void rename(Document& design, const std::string& from, const std::string& to) const = 0;
    virtual void undefine(Document& design, std::string_view name) const = 0;

    const std::string noun;  ///< "material"
    const std::string key;   ///< "materials"
};

}  // namespace slipway
