#pragma once

#include "core/submarine/analysis/study.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/session.h"

namespace slipway::submarine {

using SharedStudy = std::shared_ptr<const SubmarineStudy>;

/// What the designer supposes of the boat, which no file holds: how deep it is, and where it is breached.
class Scenario : public QObject {
    Q_OBJECT

public:
    static constexpr double deepest = 20'000;  ///< m

    explicit Scenario(const Session& session);

    /// m. It moves to the required depth whenever that changes.
    double depth() const { return depth_; }
    void setDepth(double meters);

    /// A tile in each flooded room. Unlike a room's number, it still names the room after an edit.
    const std::vector<Tile>& breaches() const { return breaches_; }
    void setBreaches(std::vector<Tile> tiles);
    Flooding floodingOf(const Hull& hull) const;

    /// The latest, with no room flooded. Null until the analysis has reported.
    SharedStudy intact() const;

    /// The latest, with the breached rooms flooded.
    const SubmarineStudy& study() const { return *study_; }

    /// The latest that has stresses, which stay on show until newer ones are there. Null if there are none.
    const SubmarineStudy* stressed() const { return stressed_.get(); }

signals:
    void changed();

private:
    void followRequiredDepth();
    void restudy();
    void show(const SharedStudy& study);

    const Session& session_;
    double depth_ = SummaryOptions().depth;
    std::optional<double> requiredDepth_;
    std::vector<Tile> breaches_;
    SharedStudy study_;
    SharedStudy stressed_;
    BackgroundWork flooded_;
};

}  // namespace slipway::submarine
