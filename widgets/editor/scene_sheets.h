#pragma once

#include <QImage>
#include <chrono>

#include "widgets/paint/scene.h"

namespace slipway {

/// Keeps the picture of a scene, so that a camera on the move can shift and scale it, and only what comes
/// into view has to be painted. The backdrop, which stays where it is, is in no sheet.
class SceneSheets {
public:
    /// Paints all anew, and keeps that.
    void paintExactly(View& view, Scene& scene, Scene::GridLines gridLines);

    /// Whether they are of that scene's design and study, and those are too slow to paint for each step of
    /// the camera.
    bool areWorthUsing(const Scene& scene) const;
    /// Returns false if there was no time for all that has come into view. Another call goes on with that.
    bool paintFromSheets(View& view, Scene& scene, Scene::GridLines gridLines);

    void clear() { *this = {}; }

private:
    struct Sheet {
        Camera camera;
        QImage image;
    };

    /// Paints the sheet's own part of the scene on it, and returns the labels.
    static View::Labels fill(Sheet& sheet, const View& like, Scene& scene, Scene::GridLines gridLines);
    /// Shows as much of it as lies in `open`, and takes that from there.
    static void lay(const Sheet& sheet, View& view, QRegion& open);

    std::vector<Sheet> sheets_;  ///< The first is the exact picture.
    View::Labels labels_;        ///< Of that.
    std::chrono::duration<double> exactTime_{};
    std::weak_ptr<const Document> design_;
    std::weak_ptr<const Study> study_;
};

}  // namespace slipway
