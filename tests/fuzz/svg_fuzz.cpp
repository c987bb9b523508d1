#include "core/formats/svg.h"
#include "tests/fuzz/pictures.h"

void slipway::fuzz::tryInput(const std::string& input) {
    importPicture(svg::readDrawing(XmlFile(input)), input.size());
}

SLIPWAY_FUZZ_TARGET
