
#include <boost/algorithm/string/case_conv.hpp>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/graphics.h"
#include "app/kinds.h"
#include "core/formats/tiled.h"

namespace slipway {
namespace {

/// A color may be typed in capitals, or as #rgb.
std::string swatchKeyOf(const std::string& typed) {
    const std::string key = boost::to_lower_copy(typed);
    if (!key.starts_with('#') || key.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
        return typed;
    return key.size() == 4 ? fmt::format("#{0}{0}{1}{1}{2}{2}", key[1], key[2], key[3]) : key;
}

ImportOptions optionsOf(const ImportCall& call) {
    ImportOptions options = call.options;
    options.home = homeFor(call.output, call.project);
    for (const std::string& mapping : call.mappings) {
        const std::size_t equals = mapping.rfind('=');
        if (equals == std::string::npos || equals == 0)
            throw std::runtime_error(
                quote(mapping) + " is not a mapping. Write TILE=NAME, as in 3=titanium or '#ff0000=steel'.");
        options.targets[swatchKeyOf(mapping.substr(0, equals))] = mapping.substr(equals + 1);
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
    const Map map = hasEnding(call.file, ".png") ? graphics().loadPng(call.file) : tiled::loadMap(call.file);
    const Imported imported = importMap(map, kind, optionsOf(call));
    return {imported.document->text(), imported.notes};
}

}  // namespace

Exit runImport(const ImportCall& call) {
    if (isForImport(call.output))
        throw std::runtime_error("An import writes a design, whose name should end in .json.");
    const auto [text, notes] = resultOf(call);
    OutputGuard(allKinds())
        .write({.path = call.output, .inputs = {call.file}, .isForced = call.isForced}, text);
    for (const std::string& note : notes) printDiagnostic(note);
    return Exit::Done;
}

}  // namespace slipway
