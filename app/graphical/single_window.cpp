#include "app/graphical/single_window.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>
#include <QTimer>

#include "core/base/read_file.h"
#include "core/system/paths.h"
#include "widgets/controls/task.h"
#include "widgets/devices/user_folders.h"

namespace slipway {
namespace {

/// How long the first editor may take to answer, as while it is still starting.
constexpr std::chrono::seconds answerTime{4};

QString socketName() {
    const QString owner = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                          qEnvironmentVariable("DISPLAY") + qEnvironmentVariable("WAYLAND_DISPLAY");
    return runtimeFolder() + "/slipway-" +
           QCryptographicHash::hash(owner.toUtf8(), QCryptographicHash::Sha1).toHex().left(12);
}

}  // namespace

SingleWindow::SingleWindow() : name_(socketName()), lock_(name_ + ".lock") {
    lock_.setStaleLockTime(0);  // Its age says nothing.
    if (!lock_.tryLock()) return;
    QLocalServer::removeServer(name_);
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    server_.listen(name_);
}

bool SingleWindow::handOver(const Paths& paths) {
    // A stream is this process's own.
    if (isFirst() || std::ranges::any_of(paths, isStream)) return false;
    QList<QByteArray> files;
    for (const std::filesystem::path& path : paths)
        files.append(QByteArray::fromStdString(absolutePathOf(path).string()));

    QLocalSocket socket;
    const QDeadlineTimer deadline(answerTime);
    for (socket.connectToServer(name_); !socket.waitForConnected(100); socket.connectToServer(name_)) {
        if (deadline.hasExpired()) return false;
        QThread::msleep(50);
    }
    // The files are sent only to an editor that has greeted, so that one which wakes later does not open them
    // too.
    if (!socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) return false;
    QDataStream stream(&socket);
    stream << files;
    socket.flush();
    return socket.state() != QLocalSocket::ConnectedState ||
           socket.waitForDisconnected(static_cast<int>(std::chrono::milliseconds(answerTime).count()));
}

void SingleWindow::listen(std::function<void(const Paths&)> open) {
    open_ = std::move(open);
    connect(&server_, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* socket = server_.nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            QList<QByteArray> files;
            stream.startTransaction();
            stream >> files;
            if (!stream.commitTransaction()) return;
            socket->disconnectFromServer();
            Paths paths;
            for (const QByteArray& file : files) paths.emplace_back(file.toStdString());
            deliver(paths);
        });
        socket->write("!");
    });
}

void SingleWindow::deliver(const Paths& paths) {
    if (!isCommandUnderWay()) return open_(paths);
    QTimer::singleShot(std::chrono::milliseconds(100), this, [this, paths] { deliver(paths); });
}

}  // namespace slipway
