#include "core/project/demand.h"

#include <algorithm>
#include <vector>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "core/base/text.h"

namespace slipway {
namespace {

std::vector<std::string> partsOfPath(std::string_view path) {
    std::vector<std::string> parts;
    boost::split(parts, path, boost::is_any_of("/\\"));
    return parts;
}

/// Takes the first letter, "?" or set such as "[a-c]" and "[!a]" off `pattern`, and holds `letter` to it.
bool takesLetter(std::u32string_view& pattern, char32_t letter) {
    const bool isNegated = pattern.starts_with(U"[!") || pattern.starts_with(U"[^");
    const std::size_t first = isNegated ? 2 : 1;
    const std::size_t end = pattern[0] == '[' ? pattern.find(']', first + 1) : std::u32string_view::npos;
    if (end == std::u32string_view::npos) {
        const char32_t wanted = pattern[0];
        pattern.remove_prefix(1);
        return wanted == '?' || wanted == letter;
    }
    bool isListed = false;
    for (std::size_t i = first; i < end; ++i) {
        const char32_t least = pattern[i];
        if (i + 2 < end && pattern[i + 1] == '-') i += 2;
        isListed = isListed || (least <= letter && letter <= pattern[i]);
    }
    pattern.remove_prefix(end + 1);
    return isListed != isNegated;
}

/// As a shell does. Windows' own function knows no sets and no case, and the verdict must not differ there.
bool matchesName(std::u32string_view pattern, std::u32string_view name) {
    std::optional<std::pair<std::u32string_view, std::u32string_view>> afterStar;
    while (!name.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            afterStar = {pattern, name};
        } else if (!pattern.empty() && takesLetter(pattern, name[0])) {
            name.remove_prefix(1);
        } else if (afterStar) {
            afterStar->second.remove_prefix(1);
            std::tie(pattern, name) = *afterStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::u32string_view::npos;
}

/// A pattern that matches a folder matches all that is under it.
bool matchesPath(std::string_view pattern, std::string_view file) {
    std::vector<std::string> wanted = partsOfPath(pattern);
    if (wanted.back().empty()) wanted.pop_back();
    if (wanted.size() == 1) wanted.insert(wanted.begin(), "**");
    std::erase_if(wanted, [](const std::string& part) { return part.empty() || part == "."; });

    // Whether the pattern so far can end after so many parts of the path.
    const std::vector<std::string> parts = partsOfPath(file);
    std::vector<bool> ends(parts.size() + 1);
    ends[0] = true;
    for (const std::string& part : wanted) {
        std::vector<bool> next(ends.size());
        for (std::size_t i = 0; i < ends.size(); ++i) {
            next[i] = part == "**" ? ends[i] || (i > 0 && next[i - 1])
                                   : i > 0 && ends[i - 1] &&
                                         matchesName(toCodePoints(part), toCodePoints(parts[i - 1]));
        }
        ends = std::move(next);
    }
    return std::find(ends.begin(), ends.end(), true) != ends.end();
}

}  // namespace

bool Demand::covers(std::string_view kindId, std::string_view file) const {
    return (kind.empty() || kind == kindId) && (files.empty() || matchesPath(files, file));
}

json::Draft Demand::draft() const {
    json::Draft entry = demandTable().draft(*this);
    if (origin && limits == limitsAsRead) return entry;

    json::Draft figures = json::Draft::dictionary();
    for (const auto& [id, limit] : limits)
        figures.set(id, json::Draft::object().setOrRemove("min", limit.least).setOrRemove("max", limit.most));
    return entry.set("figures", std::move(figures));
}

const PropertyTable<Demand>& demandTable() {
    using enum Property::Type;
    static const PropertyTable<Demand> table{
        {{.key = "kind",
          .type = Text,
          .help = "The kind of design that it is for. Without it, each that has the figure."},
         &Demand::kind},
        {{.key = "files",
          .type = Text,
          .label = "Files",
          .help = "A folder or a pattern, from the project's folder: deep/** or *.boss.json.",
          .placeholder = "all"},
         &Demand::files},
        {{.key = "waivable",
          .type = Boolean,
          .label = "Can be waived",
          .help = "Whether a design's waiver can excuse it."},
         &Demand::isWaivable},
    };
    return table;
}

}  // namespace slipway
