#include "widgets/paint/raster.h"

#include <QCache>
#include <QPainter>
#include <QThreadPool>
#include <future>

namespace slipway {
namespace {

constexpr qsizetype cacheBytes = qsizetype{64} << 20;

}  // namespace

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

QImage cachedPicture(const QString& key, QSize size, QImage::Format format, const Paint& paint) {
    static std::mutex mutex;
    static QCache<std::pair<QString, QSize>, QImage> cache(cacheBytes);
    if (const std::scoped_lock lock(mutex); const QImage* known = cache.object({key, size})) return *known;

    QImage picture(size, format);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    const std::scoped_lock lock(mutex);
    cache.insert({key, size}, new QImage(picture), picture.sizeInBytes());
    return picture;
}

}  // namespace slipway
