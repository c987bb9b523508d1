#pragma once

#include <QLocalServer>
#include <QLockFile>
#include <filesystem>
#include <functional>
#include <vector>

namespace slipway {

/// Lets a second launch hand its files to the editor that runs with the same settings on the same display.
class SingleWindow : public QObject {
public:
    using Paths = std::vector<std::filesystem::path>;

    SingleWindow();

    /// False if another editor was running already.
    bool isFirst() const { return lock_.error() != QLockFile::LockFailedError; }

    /// Returns true if another editor has taken the files. Otherwise this one is the first, or the other does
    /// not answer.
    bool handOver(const Paths& paths);
    /// Does nothing unless this one is the first. `open` is called once no command is under way.
    void listen(std::function<void(const Paths&)> open);

private:
    void deliver(const Paths& paths);

    QString name_;
    QLockFile lock_;
    QLocalServer server_;
    std::function<void(const Paths&)> open_;
};

}  // namespace slipway
