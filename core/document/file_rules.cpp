#include "core/document/file_rules.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/load.h"
#include "core/document/waivers.h"
#include "core/json/parse.h"
#include "core/json/schema.h"
#include "core/json/write.h"

namespace slipway {
namespace {

struct File {
    const Document& document;
    json::Node text;
    json::Node schema;
};

json::Path extended(json::Path path, std::size_t index) {
    path.emplace_back(index);
    return path;
}

/// A fix that edits the text at a member, and reads the result.
Fix textFix(std::string title, json::Path member, std::function<void(std::string&, const json::Node&)> edit) {
    return {std::move(title),
            [member = std::move(member), edit = std::move(edit)](const Document& document, const Job&) {
                const json::Node root = document.root();
                std::string text = root.source().text;
                edit(text, root.nearest(member));
                try {
                    return FixResult{readAs(document.kind(), json::parse(std::move(text)), document.folder)};
                } catch (const Refusal& refusal) {
                    return FixResult{document.clone(),
                                     fmt::format("The file would then be refused. {}", refusal.what())};
                }
            }};
}

Fix renameKey(json::Path member, const std::string& key) {
    return textFix("Rename it to " + quote(key), std::move(member),
                   [key](std::string& text, const json::Node& node) {
                       text.replace(node.keySpan().begin, node.keySpan().size(), json::stringLiteral(key));
                   });
}

/// `member` is not the last of its object, so a comma follows it.
Fix removeMember(std::string title, json::Path member) {
    return textFix(std::move(title), std::move(member), [](std::string& text, const json::Node& node) {
        const std::size_t comma = json::skipBlanks(text, node.valueSpan().end);
        text.erase(comma, text.find_first_not_of(" \t\r\n", comma + 1) - comma);
        text.erase(node.keySpan().begin, node.valueSpan().end - node.keySpan().begin);
    });
}

/// In a row of like values, such as r, g, b and a, a repeated key is most likely the next one mistyped.
std::optional<std::string> missingSibling(const json::Node& object, std::string_view key,
                                          const json::Node& properties) {
    const json::Node own = properties.find(key);
    if (!own) return std::nullopt;
    std::optional<std::string> missing;
    for (const json::Node& sibling : properties.members()) {
        if (sibling.spelling() != own.spelling()) return std::nullopt;
        if (!missing && !object.find(sibling.key())) missing = sibling.key();
    }
    return missing;
}

Alert duplicateKey(const json::Node& object, const json::Path& path, std::size_t first, std::size_t second,
                   const json::Node& properties) {
    const json::Node earlier = object.child(first);
    const json::Node later = object.child(second);
    Alert alert{
        .message = fmt::format("The key {} stands twice, and only the last counts.", quote(later.key())),
        .element = std::string(later.key()),
        .path = extended(path, second)};
    const bool isLast = object.indexOf(object.find(later.key())) == second;
    if (const auto meant = missingSibling(object, later.key(), properties); meant && isLast) {
        alert.message += fmt::format(" Was the missing {} meant?", quote(*meant));
        json::Path lastOfItsName = path;
        lastOfItsName.emplace_back(alert.element);
        alert.fixes.push_back(renameKey(lastOfItsName, *meant));
    } else {
        alert.message += " Remove one.";
    }
    alert.fixes.push_back(removeMember("Remove the earlier one", extended(path, first)));
    alert.fixes.back().isSafe = earlier.spelling() == later.spelling();
    return alert;
}

void checkDuplicateKeys(const File& file, Findings& alerts) {
    // Removing a member shifts all that follows it, so the alerts go in the order of the earlier keys.
    std::map<std::uint32_t, Alert> found;
    json::visitObjects(file.text, file.schema,
                       [&](const json::Node& object, const json::Path& path, const json::Node& properties) {
                           std::unordered_map<std::string_view, std::size_t> seen;
                           for (std::size_t i = 0; i < object.childCount(); ++i) {
                               const auto [last, isNew] = seen.try_emplace(object.child(i).key(), i);
                               if (isNew || found.size() > limits::alertsOfRule) continue;
                               const std::size_t earlier = std::exchange(last->second, i);
                               found[object.child(earlier).keySpan().begin] =
                                   duplicateKey(object, path, earlier, i, properties);
                           }
                       });
    for (auto& [offset, alert] : found) alerts.push_back(std::move(alert));
}

void checkMisspelledKeys(const File& file, Findings& alerts) {
    json::visitObjects(
        file.text, file.schema,
        [&](const json::Node& object, const json::Path& path, const json::Node& properties) {
            for (std::size_t i = 0; properties && i < object.childCount(); ++i) {
                const std::string_view key = object.child(i).key();
                if (properties.find(key)) continue;
                for (const json::Node& known : properties.members()) {
                    if (!looksLike(key, known.key()) || object.find(known.key())) continue;
                    alerts.push_back(
                        {.message = fmt::format("The key {} is not known and has no effect. Was {} meant?",
                                                quote(key), quote(known.key())),
                         .element = std::string(key),
                         .path = extended(path, i),
                         .fixes = {renameKey(extended(path, i), std::string(known.key()))}});
                    break;
                }
            }
        });
}

void checkCatalogs(const File& file, Findings& alerts) {
    for (std::size_t i = 0; i < file.document.catalogs.size(); ++i) {
        const CatalogLink& link = file.document.catalogs[i];
        if (!link.problem) continue;
        alerts.push_back(
            {.message = fmt::format("The catalog {} is not used. {}", quote(link.path), *link.problem),
             .element = link.path,
             .path = {"catalogs", i},
             .fixes = {Fix::of<Document>("Unlink the catalog", [i](Document& document) {
                 document.catalogs.erase(document.catalogs.begin() + static_cast<std::ptrdiff_t>(i));
             })}});
    }
}

constexpr std::array<Check<File>, 3> checks{{
    {{"json.duplicate-key", Severity::Warning, "An object has one key twice. The last value counts.",
      "Rename it to a sibling that is missing, or remove the earlier one."},
     checkDuplicateKeys},
    {{"json.misspelled-key", Severity::Warning, "An unknown key is close to a known one that is absent.",
      "Rename it."},
     checkMisspelledKeys},
    {{"file.catalog", Severity::Error, "A catalog that the design names cannot be read.",
      "Mend the catalog or its path, or unlink it."},
     checkCatalogs},
}};

/// In the order of Refusal::Cause.
constexpr std::array<Rule, 7> refusals{{
    {"json.syntax", Severity::Error, "The file is not JSON.", "Mend the text at the line that is named."},
    {"json.shape", Severity::Error, "A value has the wrong type or range, or a required key is missing.",
     "Mend the value at the line that is named."},
    {"file.unreadable", Severity::Error, "The file is missing or cannot be read.",
     "Check its path and its permissions."},
    {"file.limit", Severity::Error, "The file is past one of the limits.", "Split the design."},
    {"file.newer-version", Severity::Error, "The file was written by a newer Slipway.", "Update Slipway."},
    {"file.out-of-memory", Severity::Error, "There was not enough memory to read or check the file.",
     "Allow Slipway more memory, or split the design."},
    {"file.failed", Severity::Error, "Slipway failed on the file, so it is not checked.",
     "Report the failure, with the file."},
}};

}  // namespace

Alerts checkFile(const Document& document, const json::Node& text) {
    return runChecks(checks, File{document, text, schemaOf(document.kind())});
}

Alert alertFor(const Refusal& refusal) {
    return {.message = refusal.what(),
            .rule = &refusals.at(static_cast<std::size_t>(refusal.cause())),
            .position = refusal.position()};
}

std::vector<const Rule*> rulesOfAll(Kinds kinds) {
    std::vector<const Rule*> rules = rulesOf(checks);
    rules.push_back(&unusedWaiver);
    for (const Rule& rule : refusals) rules.push_back(&rule);
    std::stable_partition(rules.begin(), rules.end(),
                          [](const Rule* rule) { return rule->id.starts_with("json."); });
    for (const Kind* kind : kinds) std::ranges::copy(kind->rules(), std::back_inserter(rules));
    return rules;
}

const Rule& ruleNamed(const std::string& id, Kinds kinds) {
    std::vector<std::string> known;
    std::string meant = id;
    for (const Rule* rule : rulesOfAll(kinds)) {
        if (rule->id == id) return *rule;
        if (rule->id.ends_with('.' + id)) meant = rule->id;
        known.emplace_back(rule->id);
    }
    throw std::runtime_error(fmt::format("There is no rule {}.{}", quote(id), suggestion(meant, known)));
}

}  // namespace slipway
