#pragma once

#include "core/planet/analysis/study.h"
#include "core/planet/autopilot/solution.h"
#include "core/planet/flight/flight.h"
#include "widgets/paint/scene.h"
#include "widgets/planet/paint/door_art.h"

namespace slipway::planet {

class PlanetScene final : public Scene {
public:
    explicit PlanetScene(Snapshot design);

    void showDesign(Snapshot shown) override;
    const Level& level() const { return *level_; }
    const std::shared_ptr<const Level>& sharedLevel() const { return level_; }

    void showStudy(std::shared_ptr<const Study> shown) override;
    /// It may be of an earlier state than `level()`.
    const PlanetStudy& study() const { return newerSenses ? *newerSenses : studyAs<PlanetStudy>(); }

    /// Of the latest study that has one, so that the picture does not blink between a study's stages.
    const Reach& reach() const { return *reach_; }

    /// The autopilot's last. Null before the first.
    const Solution* solution() const { return solution_.get(); }
    /// The same, but null unless it is of the design that is shown.
    const Solution* currentSolution() const { return isSolutionStale ? nullptr : solution(); }

    YAxis yAxis() const override { return YAxis::Up; }
    Box bounds() const override;

    void paintSprite(View& view) override;
    std::vector<Segment> surface() const override;

    std::shared_ptr<const PlanetStudy> newerSenses;  ///< Set while they are ahead of the full study.
    std::optional<Vec2> probe;                       ///< Without one, the probe follows the mouse.
    std::shared_ptr<Flight> lastFlight;
    std::optional<DoorPreview> doorPreview;
    bool isSolutionStale = false;

protected:
    void paintDistance(View& view) override;
    void paintUnderGrid(View& view) override;
    void paintGrid(View& view) override;
    void paintDesign(View& view) override;
    void paintTrial(View& view, const TrialFrame& shown) override;

private:
    const Level& visibleLevel();

    std::shared_ptr<const Level> level_;
    std::optional<Level> withoutHidden_;
    Snapshot withoutHiddenOf_;
    std::shared_ptr<const Solution> solution_;
    std::shared_ptr<const Reach> reach_ = std::make_shared<const Reach>();
};

}  // namespace slipway::planet
