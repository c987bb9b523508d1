#pragma once

#include <QWidget>
#include <functional>

#include "widgets/controls/theme.h"
#include "widgets/editor/player.h"
#include "widgets/submarine/paint/dive_chart.h"

namespace slipway::submarine {

/// The dive's chart, with the moment that is on show. A click or a drag seeks.
class DivePlot final : public QWidget {
public:
    explicit DivePlot(Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Null while the player has none.
    const Dive* dive() const { return static_cast<const Dive*>(player_.trial().get()); }
    DiveChart chart() const { return {*dive(), size(), fontMetrics(), themeColors()}; }

    Player& player_;
};

}  // namespace slipway::submarine
