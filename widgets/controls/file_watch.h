#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace slipway {

/// Tells when files may have changed, once the other program has finished and the designer is not in the
/// middle of something.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// `isBusy` puts the news off.
    explicit FileWatch(std::function<bool()> isBusy);

    /// In place of those before. They need not exist.
    void watch(const QStringList& paths);

    /// Has `changed` come soon, whether or not anything was seen.
    void lookSoon() { settling_.start(); }

signals:
    void changed();

private:
    void arm();

    QStringList paths_;
    std::unique_ptr<QFileSystemWatcher> watcher_;
    QTimer settling_;
};

}  // namespace slipway
