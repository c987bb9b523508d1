#pragma once

#include <string>

#include "core/document/document.h"
#include "core/document/output.h"
#include "core/model/alert.h"

namespace slipway {

/// Whether an export keeps the keys named "slipway", which a game may not expect.
enum class EditorKeys { Keep, Drop };

/// Strict JSON that any parser takes, for the file `target`.
std::string exportJson(const Document& document, const std::filesystem::path& target,
                       EditorKeys editorKeys = EditorKeys::Keep);

/// The output for `exportJson`. An earlier export is known by its kind, its name, and the layout of strict
/// JSON, which no design has that began as a template or a sample.
Output jsonExportOf(const Snapshot& document);

/// The errors of a design as it would be exported, at the lines of the design itself, whose `file` may be
/// empty.
Alerts errorsOfExport(const Snapshot& document, const std::filesystem::path& file, EditorKeys editorKeys,
                      const Job& job = {});

/// True if dropping the editor's keys would change how the design plays, and not just lose its waivers.
bool playsByEditorKeys(const Document& document);

inline constexpr std::string_view plainExportWarning =
    "The \"slipway\" keys were dropped, and with them the design's doors, wrap, bounds and class settings.";

}  // namespace slipway
