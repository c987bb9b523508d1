
#include <boost/algorithm/string/case_conv.hpp>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/graphics.h"
#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/formats/map_file.h"

namespace slipway {
namespace {

/// A color may be typed in capitals, or as #rgb.
std::string swatchKeyOf(const std::string& typed) {
    const std::string key = boost::to_lower_copy(typed);
    if (!key.starts_with('#') || key.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
        return typed;
    return key.size() == 4 ? fmt::format("#{0}{0}{1}{1}{2}{2}", key[1], key[2], key[3]) : key;
}

ImportOptions optionsOf(const ImportCall& call, const Map& map) {
    ImportOptions options = call.options;
    options.home = homeFor(call.output, call.project);
    if (call.updates) {
        options.into = workingOn(call.output, [&] { return loadDesign(call.output, call.project); });
        if (options.into->kind().id != call.kind)
            throw std::runtime_error(call.output + " holds " + withArticle(options.into->kind().id) + ".");
    }
    if (options.into && options.into->source) {
        const ImportOptions earlier = ImportOptions::repeating(options.into);
        if (!options.scale) options.scale = earlier.scale;
        if (options.layers.empty() && !map.layers.empty()) options.layers = earlier.layers;
        if (call.mappings.empty()) options.targets = earlier.targets;
    }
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
    requireApplies(call.options.keepsOnlyRim, takesTiles, "--outline", "a submarine or an airship");
    requireApplies(call.updates, !isCatalog && !takesTiles, "--update", "a planet");
    requireApplies(!call.options.layers.empty(), !isCatalog, "--layer", "a map or a drawing");

    const auto readPicture = [&](const std::string& bytes) {
        // The program that has Qt starts over, and would find the pipe empty.
        if (isStream(call.file))
            throw Refusal(Refusal::Cause::Unreadable,
                          "The input is no text in UTF-8. A bitmap must be a file.");
        return graphics().readBitmap(bytes);
    };
    const Map map = isCatalog ? Map() : loadMap(call.file, readPicture);
    requireApplies(!call.mappings.empty(), takesTiles || map.medium == Map::Medium::Bitmap, "--map",
                   "a submarine, an airship or a bitmap");
    requireApplies(call.options.scale.has_value(), map.isPicture() || (!isCatalog && !takesTiles), "--scale",
                   "a planet or a picture");
    requireApplies(call.updates, map.isPicture(), "--update", "an SVG or a bitmap");
    if (isCatalog) {
        const ImportedCatalog catalog = kind.exchange().importCatalog(call.file);
        return {catalog.text, catalog.notes};
    }
    const Imported imported = importMap(map, kind, optionsOf(call, map));
    return {imported.document->root().source().text, imported.notes};
}

}  // namespace

Exit runImport(const ImportCall& call) {
    if (isForImport(call.output))
        throw std::runtime_error("An import writes a design, whose name should end in .json.");
    const auto [text, notes] = resultOf(call);
    try {
        OutputGuard(allKinds())
            .write({.path = call.output,
                    .ownFile = call.updates ? call.output : "",
                    .inputs = {call.file},
                    .isForced = call.isForced},
                   text);
    } catch (const WouldLoseWork& objection) {
        if (objection.sort != FileSort::Design || call.kind != "planet") throw;
        throw WouldLoseWork(
            std::string(objection.what()) +
                " To keep its entities and replace what an earlier picture brought, add --update.",
            objection.sort);
    }
    for (const std::string& note : notes) printDiagnostic(note);
    return Exit::Done;
}

}  // namespace slipway
