#pragma once

#include <QWidget>

#include "widgets/editor/player.h"
#include "widgets/submarine/paint/scene.h"
#include "widgets/submarine/paint/trial_charts.h"

namespace slipway::submarine {

/// The chart of the dive or the flood that is played, with the moment that is on show. A click or a drag
/// seeks.
class TrialPlot final : public QWidget {
public:
    TrialPlot(Player& player, const SubmarineScene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Player& player_;
    std::optional<TrialChart> chart_;
};

}  // namespace slipway::submarine
