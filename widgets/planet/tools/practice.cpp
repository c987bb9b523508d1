#include "core/planet/analysis/terrain.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/planet_editor.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

constexpr double pickingPixels = 8;
constexpr int framesBeforeLoss = 3 * framesPerSecond;

class PracticeTool final : public Tool {
public:
    explicit PracticeTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Click the autopilot's trail to take over there, a cross of Losses to see that flight end, or "
               "anywhere else to start from rest. Ctrl always does that.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return nullptr;
        if (const std::optional<Moment> moment = momentUnder(pointer)) {
            editor_.cockpit().practiceFrom(*moment->replay, moment->frame);
        } else {
            editor_.cockpit().practiceFrom(pointer.at);
        }
        return nullptr;
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const std::optional<Moment> moment = momentUnder(*editor_.pointer());
        const Vec2 at = moment ? moment->at : editor_.pointer()->at;
        const Level& level = editor_.level();
        const double radius = *level.shipSettings().radius;
        const double scale = radius / drawnShipRadius;
        view.painter.setOpacity(0.7);
        paintClass(view,
                   level.ship() ? *level.ship()->entityClass : builtInClass(level.planet.classes, Role::Ship),
                   {{scale, 0}, {0, scale}, at});

        const PlanetScene& scene = editor_.planetScene();
        const bool isTight = !moment && !editor_.options.startsWithDoorsOpen && scene.hasStudy() &&
                             !fits(*scene.study().terrain, at, radius);
        view.label(at,
                   moment    ? moment->caption
                   : isTight ? "No room here"
                             : "Start here",
                   isTight ? ink::error : ink::light, {0, -30});
    }

private:
    /// Of a recorded flight.
    struct Moment {
        const Replay* replay;
        int frame;
        Vec2 at;
        QString caption;
    };

    std::optional<Moment> momentUnder(const Pointer& pointer) const {
        const Solution* solution = editor_.planetScene().currentSolution();
        if (!solution || !solution->flight || pointer.control()) return std::nullopt;
        const Flight& flight = *solution->flight;
        const auto away = [&](Vec2 point) {
            return distance(pointer.at, flight.course().seenFrom(pointer.at, point)) / pointer.pixel;
        };

        if (solution->difficulty && editor_.planetScene().isOn("Losses")) {
            const std::vector<Wreck>& wrecks = solution->difficulty->wrecks;
            const auto wreck =
                std::ranges::min_element(wrecks, {}, [&](const Wreck& each) { return away(each.at); });
            if (wreck != wrecks.end() && away(wreck->at) <= pickingPixels) {
                const Replay& loss =
                    solution->difficulty->losses[static_cast<std::size_t>(wreck - wrecks.begin())];
                return Moment{&loss, std::max(loss.frames - framesBeforeLoss, 0), wreck->at, "See this loss"};
            }
        }
        const auto point = std::ranges::min_element(flight.trail(), {}, away);
        if (away(*point) > pickingPixels) return std::nullopt;
        const auto frame = static_cast<int>(point - flight.trail().begin());
        return Moment{&flight.replay(), frame, *point, "Take over at " + toQt(spellTime(frame))};
    }

    PlanetEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makePracticeTool(PlanetEditor& editor) {
    return std::make_unique<PracticeTool>(editor);
}

}  // namespace slipway::planet
