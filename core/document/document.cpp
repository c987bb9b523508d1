#include "core/document/document.h"

#include "core/base/expect.h"
#include "core/document/kind.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {

namespace {

std::string_view shortKeyOf(const Figure& figure) {
    return figure.requirement ? figure.requirement->shortKey : "";
}

void putLimit(Requirements& requirements, std::string_view key, const Limit& limit) {
    requirements.erase(std::string(key));
    if (limit.isSet()) requirements.emplace(key, limit);
}

Limit limitUnder(const Requirements& requirements, std::string_view key) {
    const auto found = requirements.find(key);
    return found == requirements.end() ? Limit() : found->second;
}

}  // namespace

Limit Document::ownLimit(const Figure& figure) const {
    return limitUnder(requirements, figure.id).tightenedBy(limitUnder(requirements, shortKeyOf(figure)));
}

Limit Document::limitOn(const Figure& figure) const {
    const Limit own = ownLimit(figure);
    const Limit usual = usualLimit(figure.id);
    return {own.least ? own.least : usual.least, own.most ? own.most : usual.most};
}

void Document::setLimit(const Figure& figure, const Limit& limit) {
    Limit rest = limit;
    if (const std::string_view key = shortKeyOf(figure); !key.empty() && key != figure.id) {
        // The short key takes its bound, unless the file has that under the id.
        const Limit::Bound bound = figure.requirement->bound;
        Limit shortened;
        if (!limitUnder(requirements, figure.id).at(bound)) std::swap(shortened.at(bound), rest.at(bound));
        putLimit(requirements, key, shortened);
    }
    putLimit(requirements, figure.id, rest);
}

std::optional<double> Document::required(std::string_view figure) const {
    const Figure& found = findExpected(kind().figures(), figure, &Figure::id);
    return limitOn(found).at(found.requirement->bound);
}

void Document::require(std::string_view figure, std::optional<double> number) {
    const Figure& found = findExpected(kind().figures(), figure, &Figure::id);
    Limit limit = ownLimit(found);
    limit.at(found.requirement->bound) = number;
    setLimit(found, limit);
}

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
