#include "core/document/links.h"

#include "core/base/text.h"

namespace slipway {
namespace {

bool isLink(const DeclaredProperty* property) {
    return property->type == DeclaredProperty::Type::Link;
}

std::vector<NamedRecord> targetsOfLinks(const Document& design) {
    std::vector<std::string> elements;
    for (ItemLink& link : linksIn(design)) elements.push_back(std::move(link.element));
    for (const DeclaredProperty* property : designProperties(design)) {
        if (isLink(property))
            std::ranges::move(textsIn(property->read(design.origin.valueOf(property->name))),
                              std::back_inserter(elements));
    }
    if (elements.empty()) return {};

    const ItemsByElement items(design);
    std::vector<NamedRecord> targets;
    for (std::string& element : elements) {
        if (const std::optional<std::size_t> item = items.find(element))
            targets.push_back({design.refOfItem(*item), std::move(element)});
    }
    return targets;
}

}  // namespace

ItemsByElement::ItemsByElement(const Document& design) : design_(design) {
    for (std::size_t item = 0; item < design.itemCount(); ++item) {
        if (const std::string& id = design.idOf(item); !id.empty()) items_.try_emplace(id, item);
    }
}

std::optional<std::size_t> ItemsByElement::find(const std::string& element) const {
    if (!items_.contains(element) && !std::exchange(hasPlaces_, true)) {
        for (std::size_t item = 0; item < design_.itemCount(); ++item)
            items_.try_emplace(design_.elementOf(item), item);
    }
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
    if (design.isFollowingLinks.holds) return change();
    const std::vector<NamedRecord> targets = targetsOfLinks(design);
    design.isFollowingLinks.holds = true;
    change();
    design.isFollowingLinks.holds = false;

    Renaming names;
    for (const NamedRecord& target : targets) {
        const std::optional<std::size_t> item = design.find(target.ref);
        if (item && design.elementOf(*item) != target.element)
            names[target.element] = design.elementOf(*item);
    }
    if (!names.empty()) renameInLinks(design, names);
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
