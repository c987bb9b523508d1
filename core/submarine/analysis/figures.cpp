#include <fmt/format.h>

#include "core/submarine/analysis/study.h"

namespace slipway::submarine {
namespace {

/// Past these, the digits of a sum depend on the order of its terms.
constexpr int summedDecimals = 6;

FigureValue withoutStrength(const SubmarineStudy& study) {
    if (!study.isComplete) return FigureValue::pending();
    return study.isUnsolved() ? FigureValue::missing("not checked") : FigureValue();
}

template <class Function>
Figure::Measure ofCollapse(Function function) {
    return Figure::of<SubmarineStudy>([function](const SubmarineStudy& study) {
        return study.collapse ? FigureValue(std::invoke(function, *study.collapse)) : withoutStrength(study);
    });
}

/// With the tanks filled to that share.
template <auto Member>
Figure::Measure ofAttitude(double fill) {
    return Figure::of<SubmarineStudy>([fill](const SubmarineStudy& study) {
        const std::optional<Attitude> attitude = study.floating.attitude(fill);
        return attitude ? FigureValue(rounded(std::invoke(Member, *attitude), summedDecimals))
                        : FigureValue();
    });
}

FigureValue massWithCenter(const Weight& weight) {
    FigureValue value = rounded(weight.mass, summedDecimals);
    if (const std::optional<Vec2> center = weight.center())
        value.detail = fmt::format("Centered at {:.1f}, {:.1f}.", center->x, center->y);
    return value;
}

FigureValue whatGoverns(const SubmarineStudy& study) {
    if (!study.isComplete) return FigureValue::pending();
    return study.weakSpot ? study.weakSpot->words : FigureValue();
}

FigureValue centerOfBuoyancy(const SubmarineStudy& study) {
    const std::optional<Vec2> center = study.floating.displaced.center();
    return center ? std::optional(rounded(*center, summedDecimals)) : std::nullopt;
}

}  // namespace

Figures figureTable() {
    using enum Figure::Better;
    using enum Figure::Listing;
    using S = const SubmarineStudy&;
    const auto of = [](auto function) { return Figure::of<SubmarineStudy>(function); };
    constexpr const char* trimHelp = "How far it tilts under water, and which end is low.";
    constexpr const char* stabilityHelp = "How far the center of mass is below the center of buoyancy.";
    static const std::vector<Figure> table{
        Figure{"ratedDepth", "Strength", "Rated depth", "m", 0, Higher,
               "A cautious depth that the hull can take.", ofCollapse(&Collapse::ratedDepth)}
            .listed(Key)
            .roundedDown()
            .required({Requirement::Bound::AtLeast, "depth"}),
        Figure{"crushDepth", "Strength", "Crush depth", "m", 0, Higher,
               "The best estimate of where the hull fails, from plastic collapse and buckling together.",
               ofCollapse(&Collapse::crushDepth)}
            .listed(Key),
        Figure{"yieldDepth", "Strength", "First yield", "m", 0, Higher,
               "Where the most stressed place begins to bend permanently.", of([](S study) {
                   return study.elastic ? study.elastic->yieldDepth() : withoutStrength(study);
               })},
        Figure{"plasticDepth", "Strength", "Plastic collapse", "m", 0, Higher,
               "Where enough places have yielded for a room to fold.",
               ofCollapse([](const Collapse& collapse) { return collapse.plastic.depth; })},
        Figure{"bucklingDepth", "Strength", "Buckling", "m", 0, Higher,
               "Where the hull would lose its stiffness, if nothing yielded first.",
               ofCollapse([](const Collapse& collapse) { return collapse.buckling.depth; })},
        Figure{"failsAs", "Strength", "How it fails", "", 0, Neither, "What fails at the crush depth.",
               of(whatGoverns)},
        Figure{"mass", "Floating", "Mass", kilograms, 1, Neither,
               "Walls, struts and parts, with the tanks empty.",
               of([](S study) { return massWithCenter(study.floating.empty); })},
        Figure{"displacement", "Floating", "Displacement", kilograms, 1, Neither,
               "The water that it pushes aside when it is fully under water.",
               of([](S study) { return massWithCenter(study.floating.displaced); })},
        Figure{"ballastToHover", "Floating", "Ballast to hover", kilograms, 1, Neither,
               "The water to take in so that it neither rises nor sinks. Below zero, it sinks with none.",
               of([](S study) { return rounded(study.floating.ballastToHover(), summedDecimals); })},
        Figure{"tankCapacity", "Floating", "Tanks hold", kilograms, 1, Neither,
               "The water in all tanks when they are full.",
               of([](S study) { return study.floating.tanks.mass; })},
        Figure{"centerOfBuoyancy", "Floating", "Center of buoyancy", "", 0, Neither, "In tiles.",
               of(centerOfBuoyancy)}
            .listed(OnRequest),
        Figure{"tanksEmpty.centerOfMass", "Floating", "Center of mass, empty", "", 0, Neither, "In tiles.",
               ofAttitude<&Attitude::centerOfMass>(0)}
            .listed(OnRequest),
        Figure{"tanksEmpty.trim", "Floating", "Trim, empty", "°", 1, Lower, trimHelp,
               ofAttitude<&Attitude::trim>(0)}
            .withSides("bow", "stern"),
        Figure{"tanksEmpty.stability", "Floating", "Stability, empty", "m", 2, Higher, stabilityHelp,
               ofAttitude<&Attitude::stability>(0)},
        Figure{"tanksFull.centerOfMass", "Floating", "Center of mass, full", "", 0, Neither, "In tiles.",
               ofAttitude<&Attitude::centerOfMass>(1)}
            .listed(OnRequest),
        Figure{"tanksFull.trim", "Floating", "Trim, full", "°", 1, Lower, trimHelp,
               ofAttitude<&Attitude::trim>(1)}
            .withSides("bow", "stern"),
        Figure{"tanksFull.stability", "Floating", "Stability, full", "m", 2, Higher, stabilityHelp,
               ofAttitude<&Attitude::stability>(1)},
    };
    return table;
}

}  // namespace slipway::submarine
