#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/planet_editor.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

/// How near to the autopilot's trail the mouse takes that. Pixels.
constexpr double trailReach = 8;

class PracticeTool final : public Tool {
public:
    explicit PracticeTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Click on the autopilot's trail to take over there, or anywhere else to start from rest. Ctrl "
               "passes over the trail.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return nullptr;
        if (const std::optional<int> frame = frameUnder(pointer)) {
            editor_.cockpit().practiceFrom(flight()->replay(), *frame);
        } else {
            editor_.cockpit().practiceFrom(pointer.at);
        }
        return nullptr;
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const std::optional<int> frame = frameUnder(*editor_.pointer());
        const Vec2 at = frame ? flight()->trail()[static_cast<std::size_t>(*frame)] : editor_.pointer()->at;
        const Level& level = editor_.level();
        const double scale = *level.shipSettings().radius / drawnShipRadius;
        view.painter.setOpacity(0.7);
        paintClass(view,
                   level.ship() ? *level.ship()->entityClass : builtInClass(level.planet.classes, Role::Ship),
                   {{scale, 0}, {0, scale}, at});
        const ToolOptions& options = editor_.options;
        QStringList words{frame ? "Take over at " + toQt(spellTime(*frame)) : "Start here"};
        if (!frame && options.startsWithDoorsOpen) words.append("doors open");
        if (!frame && options.startsWithOrb) words.append("orb in tow");
        view.label(at, words.join(", "), ink::light, {0, -30});
    }

private:
    /// May be null.
    const Flight* flight() const {
        const Solution* solution = editor_.planetScene().currentSolution();
        return solution ? solution->flight.get() : nullptr;
    }

    std::optional<int> frameUnder(const Pointer& pointer) const {
        if (!flight() || pointer.control()) return std::nullopt;
        const std::vector<Vec2>& trail = flight()->trail();
        const auto away = [&](Vec2 point) {
            return distance(pointer.at, flight()->course().seenFrom(pointer.at, point));
        };
        const auto nearest = std::ranges::min_element(trail, {}, away);
        if (away(*nearest) > trailReach * pointer.pixel) return std::nullopt;
        return static_cast<int>(nearest - trail.begin());
    }

    PlanetEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makePracticeTool(PlanetEditor& editor) {
    return std::make_unique<PracticeTool>(editor);
}

}  // namespace slipway::planet
