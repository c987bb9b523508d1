#include "widgets/paint/raster.h"

#include <QPainter>
#include <QThreadPool>
#include <future>

namespace slipway {

namespace {

// Qt hands every few hundred spans of a fill to a thread pool and waits for them, and those waits take longer
// than all the painting of a frame. Qt 6.8 has this switch for it. Qt 6.4 has none, but does not do so on a
// thread of that pool, which is the global one there.
[[maybe_unused]] const bool fillsOnOneThread = qputenv("QT_NO_GUI_THREADPOOL", "1");

}  // namespace

void paintOn(QImage& image, const Paint& paint) {
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        QPainter painter(&image);
        paint(painter);
    });
    std::future<void> done = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    done.get();
}

void takeResolution(QImage& image, const QPaintDevice& device) {
    constexpr double metersPerInch = 0.0254;
    image.setDevicePixelRatio(device.devicePixelRatio());
    image.setDotsPerMeterX(qRound(device.logicalDpiX() / metersPerInch));
    image.setDotsPerMeterY(qRound(device.logicalDpiY() / metersPerInch));
}

}  // namespace slipway
