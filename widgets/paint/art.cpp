#include "widgets/paint/art.h"

#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

namespace slipway {
namespace {

constexpr qsizetype mostPictureBytes = qsizetype{64} << 20;
constexpr qsizetype mostOwnBytes = qsizetype{256} << 20;

}  // namespace

Art& Art::of(const Project& project) {
    return *project.part<Art>([&] { return Art(project); });
}

Art::Art(const Project& project)
    : project_(project), sheets_(mostOwnBytes), ownPictures_(mostOwnBytes), pictures_(mostPictureBytes) {}

Art::~Art() = default;

QSvgRenderer* Art::rendererOf(const QString& name) {
    const auto [entry, isNew] = renderers_.try_emplace(name);
    if (isNew) {
        const QString path = ":/" + name + ".svg";
        if (QFile::exists(path)) entry->second = std::make_unique<QSvgRenderer>(path);
    }
    return entry->second.get();
}

void Art::paint(QPainter& painter, const QString& name, const QRectF& rect) {
    const std::scoped_lock lock(mutex_);
    if (QSvgRenderer* renderer = rendererOf(name)) renderer->render(&painter, rect);
}

QSizeF Art::sizeOf(const QString& name) {
    const std::scoped_lock lock(mutex_);
    const QSvgRenderer* renderer = rendererOf(name);
    return renderer ? renderer->viewBoxF().size() : QSizeF();
}

const std::vector<std::string>& Art::namesIn(const QString& folder) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = names_.try_emplace(folder);
    if (isNew) {
        for (const QFileInfo& file : QDir(":/" + folder).entryInfoList())
            entry->second.push_back(file.baseName().toStdString());
        std::ranges::sort(entry->second);
    }
    return entry->second;
}

QImage Art::picture(const QString& key, QSize size, QImage::Format format, const Paint& paint) {
    if (const std::scoped_lock lock(mutex_); const QImage* known = pictures_.object({key, size}))
        return *known;

    QImage picture(size, format);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    const std::scoped_lock lock(mutex_);
    pictures_.insert({key, size}, new QImage(picture), picture.sizeInBytes());
    return picture;
}

}  // namespace slipway
