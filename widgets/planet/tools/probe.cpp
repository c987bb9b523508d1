#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

class ProbeDrag final : public Drag {
public:
    explicit ProbeDrag(PlanetEditor& editor) : editor_(editor) {}

    void update(const Pointer& pointer) override {
        editor_.planetScene().probe = editor_.snappingFor(pointer).point(pointer.at, pointer.pixel);
    }

private:
    PlanetEditor& editor_;
};

class ProbeTool final : public Tool {
public:
    explicit ProbeTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Click or drag to leave a thrusting ship there while you edit. Right-click lets it follow the "
               "mouse.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::LeftButton) return std::make_unique<ProbeDrag>(editor_);
        editor_.planetScene().probe.reset();
        return nullptr;
    }

private:
    PlanetEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeProbeTool(PlanetEditor& editor) {
    return std::make_unique<ProbeTool>(editor);
}

}  // namespace slipway::planet
