#include "core/document/document.h"

#include "core/document/kind.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {

std::string Document::text() const {
    return json::write(draft());
}

json::Node Document::root() const {
    if (unedited.holds) return origin;
    std::string now = text();
    return origin && now == origin.source().text ? origin : json::parse(std::move(now));
}

bool Document::isAboutRecords(std::string_view rule) const {
    return std::ranges::any_of(kind().rules(),
                               [&](const Rule* known) { return known->id == rule && known->namesRecords; });
}

bool Document::saysTheSameAs(const Document& other) const {
    // Only their texts can tell of two that were read from different ones, as after a reload.
    const bool shareOrigin = origin && other.origin && &origin.source() == &other.origin.source();
    return shareOrigin ? draft().isSameAs(other.draft()) : text() == other.text();
}

}  // namespace slipway
