#include "core/exchange/json_export.h"

#include <algorithm>
#include <array>

#include "core/check/analysis.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/products.h"
#include "core/document/waivers.h"
#include "core/json/parse.h"
#include "core/json/schema.h"
#include "core/json/write.h"
#include "core/project/catalog.h"

namespace slipway {
namespace {

/// Those of the editor's keys that do not change how a design plays.
constexpr std::array keysOutOfPlay{"version", "waivers",        "id", "source", "shape",
                                   "markup",  exportChecksumKey};

bool isEditorKey(const json::Node& object, const json::Node& member) {
    const bool isDesignersName = object.key() == "types" || object.key() == "materials";
    return member.key() == "slipway" && !isDesignersName;
}

}  // namespace

std::string exportJson(const Document& document, const std::filesystem::path& target, EditorKeys editorKeys) {
    std::string text = textFor(document, target);
    if (editorKeys == EditorKeys::Keep) return markedAsExport(std::move(text));
    return json::writeStrict(json::parse(std::move(text)), isEditorKey);
}

Output jsonExportOf(const Snapshot& document) {
    return {.isEarlierOutput = [document](std::string bytes) {
        std::erase(bytes, '\r');  // Git may have changed its line ends.
        const json::Node root = json::parse(std::move(bytes));
        const Kind& kind = document->kind();
        return root.is(json::Type::Object) && kind.recognizes(root) &&
               json::writeStrict(root) == root.source().text &&
               kind.read(root, document->project)->title() == document->title();
    }};
}

Alerts errorsOfExport(const Snapshot& document, const std::filesystem::path& file, EditorKeys editorKeys,
                      const Job& job) {
    Snapshot written = document;
    if (editorKeys == EditorKeys::Drop) {
        const Snapshot plain =
            readAs(document->kind(), json::parse(json::writeStrict(document->root(), isEditorKey)),
                   document->home());
        // What was waived still is, though the ids that waivers go by are gone.
        written = edited(*plain, [&](Document& copy) {
            copy.waivers = document->waivers;
            // Its records were read anew, in the same order.
            const std::vector<NamedRecord> before = document->records();
            std::vector<NamedRecord> after = copy.records();
            for (std::size_t i = 0; i < after.size(); ++i) after[i].ref = before[i].ref;
            applyRenaming(copy, document->waivers, renamingOf(before, after));
        });
    }
    Alerts errors = Analysis::runWithoutFixes(written, job, TrialOrder::forErrors(file)).errors();
    if (written == document) return errors;
    const json::Node root = document->root();
    for (Alert& error : errors) error.standAt(root);
    return errors;
}

bool playsByEditorKeys(const Document& document) {
    bool isFound = false;
    json::visitObjects(document.root(), {},
                       [&](const json::Node& object, const json::Path&, const json::Node&) {
                           const json::Node own = object.find("slipway");
                           if (!own.is(json::Type::Object) || !isEditorKey(object, own)) return;
                           for (const json::Node& member : own.members())
                               isFound = isFound || std::ranges::count(keysOutOfPlay, member.key()) == 0;
                       });
    return isFound;
}

}  // namespace slipway
