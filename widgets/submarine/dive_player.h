#pragma once

#include "widgets/editor/editor.h"
#include "widgets/submarine/dive_plot.h"
#include "widgets/submarine/paint/scene.h"

namespace slipway::submarine {

/// Records a dive and plays it on the canvas. Any edit ends it.
class DivePlayer {
public:
    /// The overlays that a dive can show.
    struct Layers {
        bool pressure;
        bool stress;
    };

    explicit DivePlayer(Editor& editor);

    PlaybackBar* bar() const { return bar_; }

    /// The plot above the bar.
    QWidget* footer() const { return footer_; }

    void start();

    // Only while the editor is playing.
    const Dive::Moment& moment() const { return dive_->moments[bar_->frame()]; }
    void paint(View& view, Layers layers) const;

private:
    void paintHinges(View& view) const;
    void paintYieldedStruts(View& view) const;
    void paintFates(View& view) const;

    Editor& editor_;
    PlaybackBar* bar_;
    DivePlot* plot_;
    QWidget* footer_;
    std::unique_ptr<const Cutaway> boat_;
    std::optional<Dive> dive_;
};

}  // namespace slipway::submarine
