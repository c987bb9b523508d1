#include "widgets/editor/scene_sheets.h"

#include <numeric>

#include "widgets/paint/convert.h"
#include "widgets/paint/raster.h"

namespace slipway {
namespace {

/// For the scene in one frame of a moving camera. The whole frame then takes about 8 ms.
constexpr std::chrono::duration<double, std::milli> frameBudget{2.5};
/// Pixels by which a new sheet reaches beyond the view, for the next steps.
constexpr int lookAhead = 96;
constexpr std::size_t mostSheets = 48;

double areaOf(const QRect& rect) {
    return 1.0 * rect.width() * rect.height();
}

/// What to paint next of `gap`, which lies in `viewport`, with at most about so many pixels.
QRect pieceOf(QRect gap, const QRect& viewport, double pixels) {
    const auto beyond = [](int side, int edge) { return side == edge ? lookAhead : 0; };
    const QRect wider =
        gap.width() < gap.height()
            ? gap.adjusted(-beyond(gap.left(), viewport.left()), 0, beyond(gap.right(), viewport.right()), 0)
            : gap.adjusted(0, -beyond(gap.top(), viewport.top()), 0, beyond(gap.bottom(), viewport.bottom()));
    if (areaOf(wider) <= pixels) return wider;
    while (areaOf(gap) > pixels && std::max(gap.width(), gap.height()) > lookAhead)
        gap.setSize(gap.width() > gap.height() ? QSize(gap.width() / 2, gap.height())
                                               : QSize(gap.width(), gap.height() / 2));
    return gap;
}

}  // namespace

View::Labels SceneSheets::fill(Sheet& sheet, const View& like, Scene& scene, Scene::GridLines gridLines) {
    const QPaintDevice& device = *like.painter.device();
    if (const QSize pixels = (sheet.camera.viewport * device.devicePixelRatio()).toSize();
        sheet.image.size() != pixels)
        sheet.image = {pixels, QImage::Format_ARGB32_Premultiplied};
    takeResolution(sheet.image, device);
    sheet.image.fill(Qt::transparent);

    QPainter painter(&sheet.image);
    painter.setFont(like.painter.font());
    View view(painter, sheet.camera, like.art);
    for (const QRectF& area : like.keptClear()) view.keepClear(area);
    scene.paintForEditing(view, gridLines);
    return view.takeLabels();
}

void SceneSheets::lay(const Sheet& sheet, View& view, QRegion& open) {
    const QRectF exact = view.camera.transform().mapRect(toQt(sheet.camera.visible()));
    const QRectF seen = exact & view.viewport();
    if (seen.isEmpty()) return;
    const bool isScaled = sheet.camera.zoom != view.camera.zoom;
    // On whole pixels, where it can be copied as it is.
    const QRectF place = isScaled ? exact : QRectF(exact.topLeft().toPoint(), sheet.camera.viewport);
    const QTransform toImage =
        QTransform::fromScale(sheet.image.width() / place.width(), sheet.image.height() / place.height())
            .translate(-place.left(), -place.top());
    const QRegion part = open & onWholePixels(place & view.viewport());
    view.onScreen([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QRect& rect : part)
            view.painter.drawImage(rect, sheet.image, toImage.mapRect(QRectF(rect)));
    });
    open -= part;
}

void SceneSheets::paintExactly(View& view, Scene& scene, Scene::GridLines gridLines) {
    sheets_.resize(1);
    sheets_.front().camera = view.camera;
    const auto start = std::chrono::steady_clock::now();
    labels_ = fill(sheets_.front(), view, scene, gridLines);
    exactTime_ = std::chrono::steady_clock::now() - start;
    design_ = scene.design();
    study_ = scene.anyStudy();

    view.onScreen([&] { view.painter.drawImage(QPoint(), sheets_.front().image); });
    view.adoptLabels(labels_, view.camera);
}

bool SceneSheets::areWorthUsing(const Scene& scene) const {
    return exactTime_ > frameBudget && design_.lock() == scene.design() && study_.lock() == scene.anyStudy();
}

bool SceneSheets::paintFromSheets(View& view, Scene& scene, Scene::GridLines gridLines) {
    std::vector<std::size_t> sharpestFirst(sheets_.size());
    std::iota(sharpestFirst.begin(), sharpestFirst.end(), 0);
    std::ranges::stable_sort(sharpestFirst, {}, [&](std::size_t i) {
        return std::abs(std::log(sheets_[i].camera.zoom / view.camera.zoom));
    });
    const QRect viewport = view.viewport().toRect();
    QRegion open(viewport);
    for (const std::size_t i : sharpestFirst) lay(sheets_[i], view, open);
    if (sheets_.size() > mostSheets) {
        const auto isOutOfSight = [&](const Sheet& sheet) {
            return !sheet.camera.visible().meets(view.visible);
        };
        sheets_.erase(std::remove_if(sheets_.begin() + 1, sheets_.end(), isOutOfSight), sheets_.end());
    }

    // The exact picture tells what a pixel costs. From farther off it holds more.
    const Camera then = sheets_.front().camera;
    const double crowding = std::clamp(then.zoom / view.camera.zoom, 1.0, 2.0);
    const double pixelsInBudget = areaOf(viewport) * (frameBudget / exactTime_) / crowding;
    const auto start = std::chrono::steady_clock::now();
    for (double share = 1; !open.isEmpty() && share > 0.4;
         share = 1 - (std::chrono::steady_clock::now() - start) / frameBudget) {
        const QRect piece =
            pieceOf(*std::ranges::max_element(open, {}, areaOf), viewport, share * pixelsInBudget);
        Sheet& sheet = sheets_.emplace_back(Sheet{view.camera});
        sheet.camera.viewport = piece.size();
        sheet.camera.center = view.camera.toWorld(QRectF(piece).center());
        fill(sheet, view, scene, gridLines);
        lay(sheet, view, open);
    }
    view.adoptLabels(labels_, then);
    return open.isEmpty();
}

}  // namespace slipway
