#pragma once

#include "core/document/output.h"
#include "core/exchange/exchange.h"
#include "widgets/editor/kind_ui.h"

/// The files of other programs that need Qt's pictures to be read or written.
namespace slipway {

/// A PNG, a pixel a tile, if the name ends so; and else a Tiled JSON map. Throws Refusal.
Map loadMapFile(const std::filesystem::path& file);

/// Writes a `.tmj`, and beside it the picture of its tileset if it has one. Returns what it left out.
/// Throws as the guard does, which is asked about both before either is written.
std::vector<std::string> saveTiledMap(const KindUi& ui, const Document& design, const OutputGuard& guard,
                                      const Output& output, bool forcesPicture, const Job& job = {});

}  // namespace slipway
