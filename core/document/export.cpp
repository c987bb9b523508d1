#include "core/document/export.h"

#include "core/document/catalog.h"
#include "core/json/parse.h"
#include "core/json/schema.h"
#include "core/json/write.h"

namespace slipway {

std::string exportJson(const Document& document, const std::filesystem::path& target, EditorKeys editorKeys) {
    return json::writeStrict(json::parse(textFor(document, target)),
                             editorKeys == EditorKeys::Drop ? "slipway" : "");
}

bool playsByEditorKeys(const Document& document) {
    bool isFound = false;
    json::visitObjects(json::parse(document.text()), {},
                       [&](const json::Node& object, const json::Path&, const json::Node&) {
                           if (object.key() != "slipway") return;
                           for (const json::Node& member : object.members())
                               isFound = isFound || (member.key() != "version" && member.key() != "waivers" &&
                                                     member.key() != "id");
                       });
    return isFound;
}

}  // namespace slipway
