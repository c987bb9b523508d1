#include "core/compare/comparison.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/expect.h"
#include "core/base/text.h"
#include "core/compare/inventory.h"
#include "core/compare/moved_sections.h"
#include "core/document/kind.h"
#include "core/document/products.h"

namespace slipway {
namespace {

constexpr std::size_t mostUnsummed = 4;

/// Takes the pairs whose keys are equal out of both lists, and calls `paired` with each. An empty key pairs
/// with nothing.
template <class Item, class KeyOf, class Paired>
void pairOff(std::vector<Item>& before, std::vector<Item>& after, const KeyOf& keyOf, const Paired& paired) {
    std::unordered_multimap<std::string, std::size_t> waiting;
    for (std::size_t i = before.size(); i-- > 0;) waiting.emplace(keyOf(before[i]), i);
    waiting.erase("");
    std::vector<bool> isTaken(before.size());
    std::erase_if(after, [&](const Item& item) {
        const auto match = waiting.find(keyOf(item));
        if (match == waiting.end()) return false;
        paired(before[match->second], item);
        isTaken[match->second] = true;
        waiting.erase(match);
        return true;
    });
    std::erase_if(before,
                  [&](const Item& item) { return isTaken[static_cast<std::size_t>(&item - before.data())]; });
}

/// Gathers the changes to things, with like ones side by side.
class ChangeLog {
public:
    /// `what` is the same for all like changes, and `inFull` follows the thing's name.
    void add(const ComparedItem& thing, const std::string& what, const std::string& inFull,
             Change::Sort sort = Change::Sort::Changed, const Box& before = {}) {
        const auto [entry, isNew] = indices_.try_emplace(thing.noun + ' ' + what, groups_.size());
        if (isNew) groups_.emplace_back(entry->first, std::vector<Change>());
        const std::string name = thing.id.empty() ? thing.noun : thing.noun + ' ' + quote(thing.id);
        groups_[entry->second].second.push_back({name + inFull, thing.bounds, sort, before});
        if (!thing.isOfSurface) places.push_back(groups_[entry->second].second.back());
    }

    void add(const MovedSection& section) {
        std::vector<std::string> parts;
        for (const auto& [noun, count] : section.counts) parts.push_back(fmt::format("{} × {}", count, noun));
        const Box before{section.bounds.min - section.offset, section.bounds.max - section.offset};
        const std::string text = fmt::format("section at {} moved by {}: {}", nameOf(rounded(before.min, 4)),
                                             nameOf(section.offset), fmt::join(parts, ", "));
        groups_.emplace_back(text, std::vector{Change{text, section.bounds, Change::Sort::Moved, before}});
        places.push_back(groups_.back().second.back());
    }

    std::vector<Change> lines(Detail detail) const {
        std::vector<Change> all;
        for (const auto& [what, changes] : groups_) {
            if (detail == Detail::Each || changes.size() <= mostUnsummed) {
                all.insert(all.end(), changes.begin(), changes.end());
                continue;
            }
            Box bounds;
            for (const Change& change : changes) bounds.include(change.bounds);
            const std::string where = bounds.isEmpty()
                                          ? ""
                                          : fmt::format(" between {} and {}", nameOf(rounded(bounds.min, 2)),
                                                        nameOf(rounded(bounds.max, 2)));
            all.push_back(
                {fmt::format("{} × {}{}", changes.size(), what, where), bounds, changes.front().sort});
        }
        return all;
    }

    std::vector<Change> places;

private:
    std::unordered_map<std::string, std::size_t> indices_;
    std::vector<std::pair<std::string, std::vector<Change>>> groups_;
};

std::string at(const ComparedItem& thing) {
    return thing.place.empty() ? "" : " at " + thing.place;
}

ChangeLog changedThings(std::vector<ComparedItem> before, std::vector<ComparedItem> after, Detail detail) {
    ChangeLog log;
    const auto compare = [&](const ComparedItem& was, const ComparedItem& is) {
        if (was.place != is.place)
            log.add(is, "moved", fmt::format(" moved from {} to {}", was.place, is.place),
                    Change::Sort::Moved, was.bounds);
        if (was.id != is.id) log.add(is, "renamed", fmt::format("{} renamed from {}", at(is), quote(was.id)));
        if (was.traits == is.traits) return;
        for (const std::string& line : changedTraits(was.traits, is.traits))
            log.add(is, line, at(is) + ": " + line);
    };
    const auto identity = [](const ComparedItem& thing) { return thing.noun + '\n' + thing.id + '\n'; };

    // From the surest sign that two are one thing, to the least sure.
    std::vector<ComparedItem> unchanged;
    pairOff(
        before, after, [](const ComparedItem& thing) { return likenessOf(thing) + thing.place; },
        [&](const ComparedItem&, const ComparedItem& thing) { unchanged.push_back(thing); });
    if (detail == Detail::Summed) {
        for (const MovedSection& section : takeMovedSections(before, after, unchanged)) log.add(section);
    }

    pairOff(
        before, after,
        [&](const ComparedItem& thing) { return identity(thing) + (thing.id.empty() ? thing.place : ""); },
        compare);
    pairOff(
        before, after,
        [](const ComparedItem& thing) { return thing.place.empty() ? "" : thing.noun + at(thing); }, compare);
    pairOff(
        before, after, [&](const ComparedItem& thing) { return thing.canMove ? likenessOf(thing) : ""; },
        compare);
    for (const auto& [things, verb] : {std::pair(&after, "added"), {&before, "removed"}}) {
        std::set<std::string> wholes;
        for (const ComparedItem& thing : *things) wholes.insert(thing.noun + ' ' + thing.id);
        for (const ComparedItem& thing : *things) {
            if (!wholes.contains(thing.whole))
                log.add(thing, verb, ' ' + (verb + at(thing)),
                        things == &after ? Change::Sort::Added : Change::Sort::Removed);
        }
    }
    return log;
}

Inventory inventoryOf(const Document& document, const Document& other) {
    Inventory inventory = document.kind().inventory(document, document.root());
    inventory.addDefinitions(document, other);
    // Conflicts that have all come or gone are listed as alerts.
    if (!other.root().find(conflictsKey)) inventory.settings.erase(conflictsKey);
    std::erase_if(inventory.settings, [](const auto& setting) {
        return setting.first.ends_with("waivers") ||
               setting.first == fmt::format("slipway.{}", exportChecksumKey);
    });
    for (const Waiver& waiver : document.waivers) {
        inventory.things.push_back({.noun = "waiver of " + waiver.rule,
                                    .place = waiver.element,
                                    .traits = {{"reason", quote(waiver.reason)},
                                               {"accepted", waiver.at ? decimal(*waiver.at, 6) : "any"}},
                                    .canMove = false});
    }
    return inventory;
}

/// Both are of one kind.
std::vector<Change> changedFigures(const Study& before, const Study& after) {
    std::vector<Change> changes;
    for (const Reading& is : after.readings()) {
        const Reading was = before.read(*is.figure);
        if (was.text() == is.text()) continue;
        if (was.value.isPending || is.value.isPending || was.value.isUntried || is.value.isUntried) continue;
        const bool sharesUnit = was.size() && is.size() && was.shownUnit() == is.shownUnit();
        std::string label(is.figure->label);
        label.front() = static_cast<char>(std::tolower(label.front()));
        changes.push_back(
            {.text = fmt::format("{} {} → {}", label,
                                 sharesUnit ? decimal(*was.shownNumber(), is.figure->decimals) : was.text(),
                                 is.text()),
             .id = std::string(is.figure->id),
             .was = was.value.number,
             .is = is.value.number});
    }
    return changes;
}

Change changeFor(const Alert& alert) {
    return {
        .text = fmt::format("{} [{}]", alert.message, alert.rule), .bounds = alert.place(), .id = alert.rule};
}

}  // namespace

Comparison::Comparison(const Report& before, const Report& after, Detail detail) {
    SLIPWAY_EXPECT(before.isComplete && after.isComplete);
    const Kind& kind = after.document->kind();
    if (&before.document->kind() != &kind) {
        design.push_back({fmt::format("kind {} → {}", before.document->kind().id, kind.id)});
        return;
    }
    Inventory was = inventoryOf(*before.document, *after.document);
    Inventory is = inventoryOf(*after.document, *before.document);
    const ChangeLog log = changedThings(std::move(was.things), std::move(is.things), detail);
    design = log.lines(detail);
    places = log.places;
    for (std::string& line : changedTraits(was.settings, is.settings)) design.push_back({std::move(line)});
    figures = changedFigures(*before.study, *after.study);

    const auto addNew = [&](const Alert& alert) {
        std::vector<Change>& list = alert.waived ? waived : raised;
        list.push_back(changeFor(alert));
    };
    Alerts gone = *before.alerts;
    Alerts come = *after.alerts;
    pairOff(
        gone, come, [](const Alert& alert) { return fmt::format("{} {}", alert.rule, alert.element); },
        [&](const Alert& old, const Alert& alert) {
            if (old.waived != alert.waived) addNew(alert);
        });
    std::ranges::transform(gone, std::back_inserter(cleared), changeFor);
    std::ranges::for_each(come, addNew);
}

std::vector<std::pair<std::string, std::vector<Change>>> Comparison::sections() const {
    std::vector<std::pair<std::string, std::vector<Change>>> all{
        {"Design", design},
        {"Figures", figures},
        {countOf(cleared.size(), "alert") + " cleared", cleared},
        {countOf(waived.size(), "alert") + " waived", waived},
        {countOf(raised.size(), "alert") + " raised", raised}};
    std::erase_if(all, [](const auto& section) { return section.second.empty(); });
    return all;
}

json::Draft Comparison::draft() const {
    using json::Draft;
    const auto draftEdit = [](const Change& change) {
        constexpr std::array sorts{"changed", "added", "removed", "moved"};
        const Box& box = change.bounds;
        return Draft::object()
            .set("change", sorts.at(static_cast<std::size_t>(change.sort)))
            .set("text", change.text)
            .set("bounds",
                 box.isEmpty() ? Draft() : Draft::array({box.min.x, box.min.y, box.max.x, box.max.y}));
    };
    const auto draftFigure = [](const Change& change) {
        return Draft::object()
            .set("id", change.id)
            .set("before", change.was)
            .set("after", change.is)
            .set("text", change.text);
    };
    const auto draftAlert = [](const Change& change) {
        return Draft::object().set("rule", change.id).set("text", change.text);
    };
    return Draft::object()
        .set("same", isEmpty())
        .set("design", Draft::arrayOf(design, draftEdit))
        .set("figures", Draft::arrayOf(figures, draftFigure))
        .set("cleared", Draft::arrayOf(cleared, draftAlert))
        .set("waived", Draft::arrayOf(waived, draftAlert))
        .set("raised", Draft::arrayOf(raised, draftAlert));
}

}  // namespace slipway
