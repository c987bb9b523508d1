#pragma once

#include "core/document/output.h"
#include "core/exchange/exchange.h"
#include "widgets/editor/kind_ui.h"

/// The files of other programs that need Qt's pictures to be read or written.
namespace slipway {

/// A PNG, a JPEG or another bitmap that Qt reads. None if the bytes are none. Throws Refusal.
std::optional<Map> decodeBitmap(const std::string& bytes);

/// Writes a `.tmj`, and beside it the pictures of its tilesets. Returns what it left out.
/// Throws as the guard does, which is asked about all before any is written.
std::vector<std::string> saveTiledMap(const KindUi& ui, const Document& design, const OutputGuard& guard,
                                      const Output& output, bool forcesPictures, const Job& job = {});

}  // namespace slipway
