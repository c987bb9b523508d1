#include "core/document/foreign_files.h"

#include "core/base/text.h"

namespace slipway {

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

void refuseBarotrauma() {
    throw Refusal(Refusal::Cause::Shape,
                  "This is a Barotrauma submarine. There is no import for it, as its walls lie on no grid. A "
                  "picture of it can be imported as the outline of a hull.");
}

void refuseIfForeign(std::string_view bytes, const std::filesystem::path& file) {
    if (isGzip(bytes) && hasEnding(file.string(), ".sub")) refuseBarotrauma();
}

void refuseIfForeign(const json::Node& root) {
    if (!root.is(json::Type::Object)) return;
    const bool isProject = root.find("jsonVersion") && (root.find("defs") || root.find("levels"));
    if (!isProject && !root.find("__header__") && !root.find("layerInstances")) return;
    throw Refusal(Refusal::Cause::Shape,
                  std::string("This is an LDtk ") + (root.find("layerInstances") ? "level" : "project") +
                      ", which Slipway does not read. In LDtk's project settings, turn on the export for "
                      "Tiled and save. Then import the .tmx of a level.");
}

}  // namespace slipway
