#include "core/document/export.h"

#include "core/document/catalog.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {

std::string exportJson(const Document& document, const std::filesystem::path& target, EditorKeys editorKeys) {
    return json::writeStrict(json::parse(textFor(document, target)),
                             editorKeys == EditorKeys::Drop ? "slipway" : "");
}

}  // namespace slipway
