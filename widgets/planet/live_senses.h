#pragma once

#include "core/planet/analysis/study.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/session.h"
#include "widgets/planet/paint/scene.h"

namespace slipway::planet {

/// The senses of the planet that a drag shows. They take a hundredth of the time that reach takes, so they
/// are worked out beside the session's analysis, and do not queue behind it.
class LiveSenses : public QObject {
    Q_OBJECT

public:
    LiveSenses(const Session& session, PlanetScene& scene);

    /// True while those of the shown planet are a moment away.
    bool isWorking() const { return isWorking_; }

signals:
    void changed();

private:
    void follow();

    const Session& session_;
    PlanetScene& scene_;
    bool isWorking_ = false;
    BackgroundWork work_;
};

}  // namespace slipway::planet
