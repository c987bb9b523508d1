#include <QColor>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "widgets/exchange/map_files.h"

namespace slipway {
namespace {

ImportOptions optionsOf(const ImportCall& call) {
    ImportOptions options = call.options;
    for (const std::string& mapping : call.mappings) {
        const std::size_t equals = mapping.rfind('=');
        if (equals == std::string::npos || equals == 0)
            throw std::runtime_error(quote(mapping) +
                                     " is no mapping. Write TILE=NAME, as in 3=titanium or '#ff0000=steel'.");
        const QString key = toQt(mapping.substr(0, equals));
        const bool isColor = key.startsWith('#') && QColor(key).isValid();
        options.targets[(isColor ? QColor(key).name() : key).toStdString()] = mapping.substr(equals + 1);
    }
    return options;
}

/// The text to write, and the notes.
std::pair<std::string, std::vector<std::string>> resultOf(const ImportCall& call) {
    const bool isCatalog = call.kind == "catalog";
    const Kind& kind = **std::ranges::find_if(allKinds(), [&](const Kind* each) {
        return isCatalog ? each->exchange().importCatalog != nullptr : each->id == call.kind;
    });
    const bool takesTiles = !isCatalog && kind.exchange().tileTargets;
    requireApplies(!call.mappings.empty(), takesTiles, "--map", "a submarine or an airship");
    requireApplies(call.options.scale.has_value(), !isCatalog && !takesTiles, "--scale", "a planet");
    requireApplies(!call.options.layers.empty(), !isCatalog, "--layer", "a map");
    if (isCatalog) {
        const ImportedCatalog catalog = kind.exchange().importCatalog(call.file);
        return {catalog.text, catalog.notes};
    }
    const Imported imported = importMap(loadMapFile(call.file), kind, optionsOf(call));
    return {imported.document->text(), imported.notes};
}

}  // namespace

Exit runImport(const ImportCall& call) {
    if (isForImport(toQt(call.output)))
        throw std::runtime_error("An import writes a design, whose name should end in .json.");
    const auto [text, notes] = resultOf(call);
    OutputGuard(allKinds())
        .write({.path = call.output, .inputs = {call.file}, .isForced = call.isForced}, text);
    for (const std::string& note : notes) printDiagnostic(note);
    return Exit::Done;
}

}  // namespace slipway
