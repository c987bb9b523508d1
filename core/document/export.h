#pragma once

#include <string>

#include "core/document/document.h"

namespace slipway {

/// Whether an export keeps the keys named "slipway", which a game may not expect.
enum class EditorKeys { Keep, Drop };

/// Strict JSON that any parser takes, for the file `target`.
std::string exportJson(const Document& document, const std::filesystem::path& target,
                       EditorKeys editorKeys = EditorKeys::Keep);

}  // namespace slipway
