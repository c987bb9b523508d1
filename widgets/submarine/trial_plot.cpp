#include "widgets/submarine/trial_plot.h"

#include <QMouseEvent>

#include "widgets/controls/theme.h"

namespace slipway::submarine {
namespace {

constexpr int plotHeight = 132;  // Pixels.

}  // namespace

TrialPlot::TrialPlot(Player& player, const SubmarineScene& scene) : player_(player) {
    setAccessibleName("Plot of the trial");
    setFixedHeight(plotHeight);
    connect(&player, &Player::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::trialChanged, this, [this, &scene] {
        chart_.reset();
        if (const auto* dive = dynamic_cast<const Dive*>(player_.trial().get())) {
            chart_.emplace(*dive, scene.cutaway().hull());
            setToolTip(
                "The depth that the hull bears, against the area that each room loses in its turn. Click to "
                "go there.");
        } else if (const auto* flood = dynamic_cast<const Flood*>(player_.trial().get())) {
            chart_.emplace(*flood);
            setToolTip("What the boat can still lift with its tanks empty. Click to go to that time.");
        }
    });
}

void TrialPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (chart_) chart_->paint(painter, size(), themeColors(), player_.frame());
}

void TrialPlot::mouseMoveEvent(QMouseEvent* event) {
    if (chart_) player_.seek(chart_->frameNearest(event->position(), size(), fontMetrics()));
}

}  // namespace slipway::submarine
