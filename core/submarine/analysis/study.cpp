#include "core/submarine/analysis/study.h"

#include <fmt/format.h>

namespace slipway::submarine {
namespace {

using Better = Figure::Better;

double inTonnes(double kg) {
    return kg / 1000;
}

std::string placeOf(const std::optional<Vec2>& point) {
    return point ? fmt::format("{:.1f}, {:.1f}", point->x, point->y) : "";
}

void addAttitude(const std::string& tanks, const std::optional<Attitude>& attitude,
                 std::vector<Figure>& figures) {
    const double trim = attitude ? attitude->trim() : 0;
    const char* lowEnd = std::abs(trim) < 0.05 ? "°" : trim > 0 ? "° bow" : "° stern";
    figures.push_back({"Floating", "Trim, " + tanks, attitude ? std::optional(std::abs(trim)) : std::nullopt,
                       lowEnd, 1, Better::Lower, "", "How far it tilts under water, and which end is low."});
    figures.push_back({"Floating", "Stability, " + tanks,
                       attitude ? std::optional(attitude->stability()) : std::nullopt, "m", 2, Better::Higher,
                       "", "How far the center of mass is below the center of buoyancy."});
}

}  // namespace

SubmarineStudy::SubmarineStudy(std::shared_ptr<const Submarine> design)
    : boat(std::move(design)), hull(std::make_shared<const Hull>(*boat)), floating(*boat, *hull) {}

SubmarineStudy::SubmarineStudy(const SubmarineStudy& other, Flooding flooded)
    : boat(other.boat), hull(other.hull), flooding(std::move(flooded)), floating(*boat, *hull, flooding) {}

std::shared_ptr<const SubmarineStudy> SubmarineStudy::completed(const Job& job,
                                                                const Listener& onElastic) const {
    const auto study = std::make_shared<SubmarineStudy>(*this);
    study->collapse = collapseOf(*hull, flooding, job, [&](const Elastic& solved) {
        study->elastic = std::make_shared<const Elastic>(solved);
        if (onElastic) onElastic(std::make_shared<const SubmarineStudy>(*study));
    });
    if (study->collapse) study->weakSpot = weakSpotOf(*hull, flooding, *study->collapse);
    study->isComplete = true;
    return study;
}

std::vector<DepthFigure> depthsOf(const SubmarineStudy& study) {
    using Depth = std::optional<double>;
    const std::optional<Collapse>& collapse = study.collapse;
    return {
        {"ratedDepth", "Rated depth", collapse ? collapse->ratedDepth() : Depth(),
         "A cautious depth, which the required depth is held against."},
        {"crushDepth", "Crush depth", collapse ? collapse->crushDepth() : Depth(),
         "The best estimate of where the hull fails, from plastic collapse and buckling together."},
        {"yieldDepth", "First yield", study.elastic ? study.elastic->yieldDepth() : Depth(),
         "Where the most stressed place begins to bend for good."},
        {"plasticDepth", "Plastic collapse", collapse ? collapse->plastic.depth : Depth(),
         "Where enough places have yielded for a room to fold."},
        {"bucklingDepth", "Buckling", collapse ? collapse->buckling.depth : Depth(),
         "Where the hull would lose its stiffness, if nothing yielded first."},
    };
}

std::optional<double> SubmarineStudy::achieved(std::string_view /*key*/) const {
    return collapse ? std::optional(collapse->ratedDepth()) : std::nullopt;
}

std::vector<Figure> SubmarineStudy::figures() const {
    std::vector<Figure> figures;
    for (const DepthFigure& depth : depthsOf(*this)) {
        // Rounded down, so that a depth that reads as enough is enough.
        const auto shown =
            depth.meters && depth.key == "ratedDepth" ? std::floor(*depth.meters) : depth.meters;
        figures.push_back({"Strength", std::string(depth.label), shown, "m", 0, Better::Higher,
                           isUnsolved() && !depth.meters ? "not checked" : "", std::string(depth.help),
                           !isComplete && !depth.meters});
    }
    figures.push_back({"Strength",
                       "What governs",
                       {},
                       "",
                       0,
                       Better::Neither,
                       weakSpot ? weakSpot->words : "",
                       "What gives way at the crush depth.",
                       !isComplete});

    figures.insert(
        figures.end(),
        {{"Floating", "Mass", inTonnes(floating.empty.mass), "t", 1, Better::Neither, "",
          "Walls, struts and parts, with the tanks empty. Centered at " + placeOf(floating.empty.center()) +
              "."},
         {"Floating", "Displacement", inTonnes(floating.displaced.mass), "t", 1, Better::Neither, "",
          "The water that it pushes aside when it is wholly under. Centered at " +
              placeOf(floating.displaced.center()) + "."},
         {"Floating", "Ballast to hover", inTonnes(floating.ballastToHover()), "t", 1, Better::Neither, "",
          "The water to take in so that it neither rises nor sinks. Below zero, it sinks with none."},
         {"Floating", "Tanks hold", inTonnes(floating.tanks.mass), "t", 1, Better::Neither, "",
          "The water in all tanks when they are full."}});
    addAttitude("empty", floating.attitude(0), figures);
    addAttitude("full", floating.attitude(1), figures);
    return figures;
}

}  // namespace slipway::submarine
