#include "widgets/controls/file_watch.h"

#include <QFileInfo>

#include "widgets/controls/task.h"

namespace slipway {

FileWatch::FileWatch(std::function<bool()> isBusy) {
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(150));
    connect(&settling_, &QTimer::timeout, this, [this, isBusy = std::move(isBusy)] {
        if (isBusy() || isCommandUnderWay()) return lookSoon();
        arm();
        emit changed();
    });
}

void FileWatch::watch(const QStringList& paths) {
    if (std::exchange(paths_, paths) != paths) arm();
}

// A file that is replaced whole is no longer watched, and for one that is missing only a folder can be.
void FileWatch::arm() {
    QStringList existing;
    for (QString path : paths_) {
        while (!QFileInfo::exists(path) && QFileInfo(path).path() != path) path = QFileInfo(path).path();
        existing.append(path);
    }
    existing.removeDuplicates();
    if (existing.isEmpty()) return watcher_.reset();
    watcher_ = std::make_unique<QFileSystemWatcher>(existing);
    connect(watcher_.get(), &QFileSystemWatcher::fileChanged, this, &FileWatch::lookSoon);
    connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
}

}  // namespace slipway
