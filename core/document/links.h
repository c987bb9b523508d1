#pragma once

#include <optional>
#include <vector>

#include "core/document/own_properties.h"
#include "core/model/element.h"

namespace slipway {

// A link is a value that names another item of the design by its element.

/// For looking many links up. Of two items with one element, the first counts.
class ItemsByElement {
public:
    /// The design must outlive this, and stay as it is.
    explicit ItemsByElement(const Document& design);
    std::optional<std::size_t> find(const std::string& element) const;

private:
    const Document& design_;
    mutable std::unordered_map<std::string, std::size_t> items_;
    mutable bool hasPlaces_ =
        false;  ///< Most links name ids, so the places are spelled out only once one does not.
};

struct ItemLink {
    std::size_t from;
    const DeclaredProperty* property;
    std::string element;
};
/// Those that items have themselves, whether or not they lead anywhere.
std::vector<ItemLink> linksIn(const Document& design);

/// Has the links name their items as those are called now. With `firstItem`, only the links of the items from
/// there on, which have just been pasted.
void renameInLinks(Document& design, const Renaming& names, std::optional<std::size_t> firstItem = {});

/// Calls `change`, which moves or renames items, and has the links follow them.
void withLinksFollowing(Document& design, const std::function<void()>& change);

/// What a new link should call the item. It gets an id if it has none, since a game cannot follow a place.
std::string nameForLink(Document& design, std::size_t item);

}  // namespace slipway
