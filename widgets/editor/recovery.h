#pragma once

#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonObject>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <map>
#include <mutex>

#include "core/document/kind.h"
#include "widgets/editor/session.h"

namespace slipway {

/// Keeps a copy of each document's unsaved work among the user's data, for the next start after a crash.
///
/// A copy is `OWNER.NUMBER.json`: a line of comment that says where it belongs, and then the design. Its
/// editor holds `OWNER.lock` for as long as it runs.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work that an editor which no longer runs has left behind.
    struct Leftover {
        QString copy;  ///< The file that holds it.
        QDateTime time;
        std::filesystem::path path;  ///< Empty if it was never saved.
        QByteArray fileDigest;
        QString stopCause;  ///< The internal error that ended the editor. Empty if it ended otherwise.
        Snapshot document;  ///< Null if it cannot be read.
        QString problem;
        std::shared_ptr<QLockFile> claim;  ///< No other editor offers it while this lives.
    };

    Recovery();

    /// Copies stay unless they were released.
    ~Recovery() override;

    /// Until `release`, which must come before the session ends unless this ends first.
    void protect(Session& session);
    void release(Session& session);

    /// Brings every copy up to date, and returns whether all are on the disk.
    bool flush();

    static QString folder();

    /// Copies that say nothing that their files do not are removed.
    static std::vector<Leftover> claimLeftovers(Kinds kinds);

signals:
    /// Why some work has no copy. Empty once all has.
    void problemChanged(const QString& cause);

private:
    struct Copy {
        QString file;
        Snapshot written;  ///< Null while there is no file.

        QString problem;  ///< Why its last write failed. It is written again until that succeeds.
        std::optional<QDeadlineTimer> due;  ///< While it waits for an analysis.
    };

    /// What a copy should hold.
    struct Content {
        Snapshot document;
        QJsonObject header;
    };

    void noteContent(const Session& session);
    void update(bool mayWait = true);
    static bool isWaiting(Copy& copy, const Session& session);
    void write(const Copy& copy, const Session& session);
    /// Writes what the pause has held back. Any thread may call it, just before the program aborts.
    void rescue(const std::string& cause);
    void noteOutcome(const QString& file, const QString& cause);
    QString problem() const;
    void remove(Copy& copy);

    QString owner_;
    QLockFile lock_;
    std::map<const Session*, Copy> copies_;
    int copiesMade_ = 0;
    QTimer pause_;
    std::mutex contentsMutex_;
    std::map<QString, Content> contents_;  ///< The newest, by the file of its copy.
    std::timed_mutex diskMutex_;           ///< Keeps an older copy from being written over a rescued one.
    QThreadPool writer_;
};

}  // namespace slipway
