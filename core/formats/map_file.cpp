#include "core/formats/map_file.h"

#include "core/base/limits.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/foreign_files.h"
#include "core/formats/inflate.h"
#include "core/formats/svg.h"
#include "core/formats/tiled.h"
#include "core/json/parse.h"

namespace slipway {
namespace {

Map readXmlMap(const std::string& bytes, const std::filesystem::path& folder) {
    const XmlFile file(bytes);
    const std::string_view root = localName(file.root());
    if (root == "svg") return svg::readDrawing(file);
    if (root == "map") return tiled::readMap(file, folder);
    if (root == "Submarine") refuseBarotrauma();
    if (root == "tileset" || root == "template")
        file.refuse(file.root(), "This is a Tiled " + std::string(root) + ". Import a map that uses it.");
    file.refuse(file.root(), "This XML is neither a Tiled map nor an SVG: its root is " + quote(root) + ".");
}

Map readAnyMap(std::string bytes, const std::filesystem::path& file, const BitmapReader& readBitmap) {
    refuseIfForeign(bytes, file);
    if (isGzip(bytes)) {
        std::optional<std::string> inflated = fromZlibOrGzip(std::move(bytes), limits::fileBytes);
        if (!inflated)
            throw Refusal(Refusal::Cause::Limit,
                          "The file is compressed, and is damaged or holds more than the limit of " +
                              std::to_string(limits::fileBytes >> 20) + " MiB.");
        bytes = std::move(*inflated);
    }
    if (isXml(bytes)) return readXmlMap(bytes, folderOf(file));
    if (readBitmap && bytes.find('\0') != std::string::npos) {
        if (std::optional<Map> bitmap = readBitmap(bytes)) return std::move(*bitmap);
    }
    const json::Node root = json::parse(std::move(bytes));
    refuseIfForeign(root);
    return tiled::readMap(root, folderOf(file));
}

}  // namespace

Map loadMap(const std::filesystem::path& file, const BitmapReader& readBitmap) {
    Map map = readAnyMap(readInput(file), file, readBitmap);
    map.name = file.stem().string();
    if (!isStream(file)) map.file = file;
    return map;
}

}  // namespace slipway
