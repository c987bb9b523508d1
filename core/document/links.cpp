#include "core/document/links.h"

#include "core/base/text.h"

namespace slipway {
namespace {

bool isLink(const DeclaredProperty* property) {
    return property->type == DeclaredProperty::Type::Link;
}

}  // namespace

ItemsByElement::ItemsByElement(const Document& design) {
    for (std::size_t item = 0; item < design.itemCount(); ++item)
        items_.try_emplace(design.elementOf(item), item);
}

std::optional<std::size_t> ItemsByElement::find(const std::string& element) const {
    const auto found = items_.find(element);
    return found == items_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<ItemLink> linksIn(const Document& design) {
    std::vector<ItemLink> links;
    for (const DeclaredProperty* property : itemProperties(design)) {
        for (std::size_t item = 0; isLink(property) && item < design.itemCount(); ++item) {
            for (std::string& element :
                 textsIn(property->read(design.keysOfItem(item).valueOf(property->name))))
                links.push_back({item, property, std::move(element)});
        }
    }
    return links;
}

void renameInLinks(Document& design, const Renaming& names, std::optional<std::size_t> firstItem) {
    const auto renamed = [&](const std::string& element) {
        const auto found = names.find(element);
        return found == names.end() ? element : found->second;
    };
    changeValues(design, DeclaredProperty::Type::Link, renamed, firstItem);
}

void withLinksFollowing(Document& design, const std::function<void()>& change) {
    // Only the outermost call for a design renames. A second would take a link's new place for an old one.
    static thread_local const Document* following = nullptr;
    if (following == &design ||
        (linksIn(design).empty() && std::ranges::none_of(designProperties(design), isLink)))
        return change();

    const std::vector<NamedRecord> before = design.records();
    const Document* outer = std::exchange(following, &design);
    try {
        change();
    } catch (...) {
        following = outer;
        throw;
    }
    following = outer;
    renameInLinks(design, renamingOf(before, design.records()));
}

std::string nameForLink(Document& design, std::size_t item) {
    if (design.idOf(item).empty()) {
        const ItemsByElement items(design);
        design.renameItem(item, freeName(design.typeOfItem(item),
                                         [&](const std::string& id) { return items.find(id).has_value(); }));
    }
    return design.idOf(item);
}

}  // namespace slipway
