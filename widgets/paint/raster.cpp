#include "widgets/paint/raster.h"

#include <QPainter>
#include <QThreadPool>
#include <future>

namespace slipway {

// Qt hands every few hundred spans of a fill to its thread pool and waits for them, unless it is in that pool
// already. Those waits take longer than all the painting of a frame.
void paintOn(QImage& image, const Paint& paint) {
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        QPainter painter(&image);
        paint(painter);
    });
    std::future<void> done = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    done.get();
}

}  // namespace slipway
