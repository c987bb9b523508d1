#pragma once

#include "core/submarine/analysis/study.h"
#include "core/submarine/dive/flood.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/session.h"
#include "widgets/submarine/paint/scene.h"

namespace slipway::submarine {

using SharedStudy = std::shared_ptr<const SubmarineStudy>;

/// What the designer supposes of the boat, which no file holds: how deep it is, and where it is breached. It
/// keeps these in the scene, and has the scene show a study of the flooded boat.
class Scenario : public QObject {
    Q_OBJECT

public:
    Scenario(const Session& session, SubmarineScene& scene);

    /// m. It moves to the required depth whenever that changes.
    double depth() const { return scene_.depth; }
    void setDepth(double meters);

    const std::vector<Tile>& breaches() const { return scene_.breaches; }
    void setBreaches(std::vector<Tile> tiles);

    void followReport();

    /// How the next hole is made. Its tile and its depth come from elsewhere.
    Breach hole;

    /// The latest, with no room flooded. Null until the analysis has reported.
    SharedStudy intact() const;

    /// The latest, with the breached rooms flooded.
    const SubmarineStudy& study() const { return scene_.study(); }

signals:
    void changed();

private:
    void followRequiredDepth();
    void restudy();
    void show(const SharedStudy& study);

    const Session& session_;
    SubmarineScene& scene_;
    std::optional<double> requiredDepth_;
    BackgroundWork flooded_;
};

}  // namespace slipway::submarine
