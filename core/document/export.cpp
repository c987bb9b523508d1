#include "core/document/export.h"

#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {

std::string exportJson(const Document& document, EditorKeys editorKeys) {
    return json::writeStrict(json::parse(document.text()), editorKeys == EditorKeys::Drop ? "slipway" : "");
}

}  // namespace slipway
