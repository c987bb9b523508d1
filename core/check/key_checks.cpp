#include "core/check/key_checks.h"

#include <map>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/json/schema.h"
#include "core/json/write.h"

namespace slipway {

namespace {

json::Path extended(json::Path path, std::size_t index) {
    path.emplace_back(index);
    return path;
}

/// What a fix does to a member of an object in the text.
struct MemberEdit {
    json::Path path;
    std::string key;  ///< Other fixes may shift the member, so this says what should be found there.
    std::optional<std::string>
        newKey;  ///< Without one, it goes. A later member has its key, so a comma follows it.
};

/// By where they begin: the end of what goes, and what comes in its place.
using Replacements = std::map<std::size_t, std::pair<std::size_t, std::string>>;

void addReplacements(const MemberEdit& edit, const json::Node& root, Replacements& all) {
    const json::Node node = root.nearest(edit.path);
    if (node.key() != edit.key || !node.parent().is(json::Type::Object)) return;
    if (edit.newKey) {
        all[node.keySpan().begin] = {node.keySpan().end, json::stringLiteral(*edit.newKey)};
        return;
    }
    if (node.parent().find(node.key()).keySpan().begin == node.keySpan().begin)
        return;  // It is the one that counts.
    const std::string& text = root.source().text;
    const std::size_t comma = json::skipBlanks(text, node.valueSpan().end);
    all[node.keySpan().begin] = {node.valueSpan().end, ""};
    all[comma] = {text.find_first_not_of(" \t\r\n", comma + 1), ""};
}

FixResult withEdits(const Document& document, const std::vector<MemberEdit>& edits) {
    const json::Node root = document.root();
    Replacements replacements;
    for (const MemberEdit& edit : edits) addReplacements(edit, root, replacements);

    std::string text;
    std::size_t copied = 0;
    for (const auto& [begin, replacement] : replacements) {
        if (begin < copied) continue;  // Within a member that has gone.
        text.append(root.source().text, copied, begin - copied).append(replacement.second);
        copied = replacement.first;
    }
    text.append(root.source().text, copied);
    try {
        return {readAs(document.kind(), json::parse(std::move(text)), document.home())};
    } catch (const Refusal& refusal) {
        return {document.clone(), fmt::format("The file would then be refused. {}", refusal.what())};
    }
}

Fix textFix(std::string title, MemberEdit edit) {
    return Fix::jointly(std::move(title), std::move(edit),
                        [](const Document& document, const std::vector<MemberEdit>& edits) {
                            return withEdits(document, edits);
                        });
}

Fix renameKey(json::Path path, std::string_view key, std::string_view newKey) {
    return textFix("Rename it to " + quote(newKey), {std::move(path), std::string(key), std::string(newKey)});
}

/// For a small object this is quicker than a table.
bool isSurelyWithoutRepeats(const json::Node& object) {
    std::array<std::string_view, 8> keys;
    if (object.childCount() > keys.size()) return false;
    for (std::size_t i = 0; i < object.childCount(); ++i) {
        keys[i] = object.keyAt(i);
        if (std::find(keys.begin(), keys.begin() + i, keys[i]) != keys.begin() + i) return false;
    }
    return true;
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
        .message = fmt::format("The key {} appears twice, and only the last counts.", quote(later.key())),
        .element = std::string(later.key()),
        .path = extended(path, second)};
    const bool isLast = object.indexOf(object.find(later.key())) == second;
    if (const auto meant = missingSibling(object, later.key(), properties); meant && isLast) {
        alert.message += fmt::format(" Was the missing {} meant?", quote(*meant));
        alert.cause = causeOfMissingKey(*meant);
        json::Path lastOfItsName = path;
        lastOfItsName.emplace_back(alert.element);
        alert.fixes.push_back(renameKey(lastOfItsName, later.key(), *meant));
    } else {
        alert.message += " Remove one.";
    }
    alert.fixes.push_back(textFix("Remove the earlier one", {extended(path, first), alert.element}));
    alert.fixes.back().isSafe = earlier.spelling() == later.spelling();
    return alert;
}

}  // namespace

void findDuplicateKeys(const json::Node& root, const json::Node& schema, const OnAlert& found) {
    // Removing a member shifts all that follows it, so the alerts go in the order of the earlier keys.
    std::map<std::uint32_t, Alert> alerts;
    json::visitObjects(root, schema,
                       [&](const json::Node& object, const json::Path& path, const json::Node& properties) {
                           if (isSurelyWithoutRepeats(object)) return;
                           std::unordered_map<std::string_view, std::size_t> seen;
                           for (std::size_t i = 0; i < object.childCount(); ++i) {
                               const auto [last, isNew] = seen.try_emplace(object.keyAt(i), i);
                               if (isNew || alerts.size() > limits::alertsOfRule) continue;
                               const std::size_t earlier = std::exchange(last->second, i);
                               alerts[object.child(earlier).keySpan().begin] =
                                   duplicateKey(object, path, earlier, i, properties);
                           }
                       });
    for (auto& [offset, alert] : alerts) found(std::move(alert));
}

void findMisspelledKeys(const json::Node& root, const json::Node& schema, const OnAlert& found) {
    json::visitObjects(
        root, schema, [&](const json::Node& object, const json::Path& path, const json::Node& properties) {
            for (std::size_t i = 0; properties && i < object.childCount(); ++i) {
                const std::string_view key = object.keyAt(i);
                if (properties.find(key)) continue;
                for (const json::Node& known : properties.members()) {
                    if (!looksLike(key, known.key()) || object.find(known.key())) continue;
                    found({.message = fmt::format("The key {} is not known and has no effect. Was {} meant?",
                                                  quote(key), quote(known.key())),
                           .element = std::string(key),
                           .path = extended(path, i),
                           .fixes = {renameKey(extended(path, i), key, known.key())},
                           .cause = causeOfMissingKey(known.key())});
                    break;
                }
            }
        });
}

std::string causeOfMissingKey(std::string_view key) {
    return fmt::format("misspelled {}", key);
}

}  // namespace slipway
