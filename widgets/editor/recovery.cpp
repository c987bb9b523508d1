#include "widgets/editor/recovery.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "core/base/expect.h"
#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "widgets/devices/user_folders.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// The least time between two copies of a document that keeps changing.
constexpr std::chrono::seconds interval{1};
/// To write so many takes as much memory as to analyze them, so the copy waits for the analysis, for a while.
constexpr std::size_t itemsOfHugeDesign = 500'000;
constexpr std::chrono::seconds longestWaitOfHuge{5};

QString lockOf(const QString& owner) {
    return Recovery::folder() + '/' + owner + ".lock";
}

// JSON holds only text, and a file's name is any bytes. Such a name also stands percent-encoded, under a
// second key.

void putPath(QJsonObject& header, const QString& key, const std::filesystem::path& path) {
    header[key] = fromPath(path);
    if (toPath(fromPath(path)) != path)
        header[key + "Bytes"] = QString(QByteArray::fromStdString(path.string()).toPercentEncoding("/"));
}

std::filesystem::path pathIn(const QJsonDocument& header, const QString& key) {
    const QJsonValue bytes = header[key + "Bytes"];
    if (!bytes.isString()) return toPath(header[key].toString());
    return QByteArray::fromPercentEncoding(bytes.toString().toLatin1()).toStdString();
}

QJsonObject headerOf(const Session& session) {
    QJsonObject header{{"fileDigest", QString(session.fileDigest())}};
    putPath(header, "path", session.path());
    putPath(header, "folder", session.history().current()->folder);
    return header;
}

void writeCopy(const QString& file, const QJsonObject& header, const Document& document) {
    const std::string line = "//" + QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + '\n';
    const json::Node root = checkedRoot(document);
    saveFile(toPath(file), Pieces([&](const auto& write) {
                 write(line);
                 write(root.source().text);
             }));
}

/// Null while the editor that owns it runs.
std::shared_ptr<QLockFile> claim(const QString& owner) {
    auto lock = std::make_shared<QLockFile>(lockOf(owner));
    lock->setStaleLockTime(0);  // Its age says nothing.
    // What the file says may be torn, or of another machine. Its removal fails only while a process holds it.
    const bool isFree = lock->tryLock() || lock->error() != QLockFile::LockFailedError ||
                        (lock->removeStaleLockFile() && lock->tryLock());
    return isFree ? lock : nullptr;
}

void readCopy(Recovery::Leftover& leftover, Kinds kinds) {
    QFile file(leftover.copy);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Refusal::Cause::Unreadable, file.errorString().toStdString());
    const QJsonDocument header = QJsonDocument::fromJson(file.readLine().mid(2));
    leftover.path = pathIn(header, "path");
    leftover.fileDigest = header["fileDigest"].toString().toLatin1();
    leftover.stopCause = header["stopCause"].toString();
    leftover.document =
        readDocument(json::parse(file.readAll().toStdString()), kinds, pathIn(header, "folder"));
}

/// The editor may have ended between a save and the removal of the copy.
bool isSavedAlready(const Recovery::Leftover& leftover) {
    try {
        return leftover.document && readFile(leftover.path) == leftover.document->origin.source().text;
    } catch (const Refusal&) {
        return false;
    }
}

}  // namespace

Recovery::Recovery() : owner_(QUuid::createUuid().toString(QUuid::Id128)), lock_(lockOf(owner_)) {
    writer_.setMaxThreadCount(1);  // Which keeps writes and removals in order.
    pause_.setSingleShot(true);
    pause_.setInterval(interval);
    connect(&pause_, &QTimer::timeout, this, [this] { update(); });
    rescueOnAbort([this](const std::string& cause) { rescue(cause); });
}

Recovery::~Recovery() {
    flush();
    rescueOnAbort(nullptr);
}

QString Recovery::folder() {
    return dataFolder() + "/recovery";
}

void Recovery::protect(Session& session) {
    copies_[&session] = {QString("%1/%2.%3.json").arg(folder(), owner_, QString::number(++copiesMade_))};
    connect(&session, &Session::historyChanged, this, [this, &session] {
        noteContent(session);
        if (!pause_.isActive() || !session.holdsOnlyCopy() || !copies_.at(&session).written) update();
    });
}

void Recovery::release(Session& session) {
    session.disconnect(this);
    if (auto entry = copies_.extract(&session)) remove(entry.mapped());
    emit problemChanged(problem());
}

bool Recovery::flush() {
    update(false);
    writer_.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return problem().isEmpty();
}

QString Recovery::problem() const {
    for (const auto& [session, copy] : copies_) {
        if (copy.written && !copy.problem.isEmpty()) return copy.problem;
    }
    return {};
}

void Recovery::noteOutcome(const QString& file, const QString& cause) {
    for (auto& [session, copy] : copies_) {
        if (copy.file == file) copy.problem = cause;
    }
    if (!cause.isEmpty()) pause_.start();
    emit problemChanged(problem());
}

void Recovery::noteContent(const Session& session) {
    const std::scoped_lock lock(contentsMutex_);
    contents_[copies_.at(&session).file] = {session.history().current(), headerOf(session)};
}

void Recovery::rescue(const std::string& cause) {
    // It stays locked. The wait has a limit, since the writer itself may have failed.
    std::ignore = diskMutex_.try_lock_for(std::chrono::seconds(5));
    const std::scoped_lock lock(contentsMutex_);
    for (auto& [file, content] : contents_) {
        content.header["stopCause"] = toQt(cause);
        try {
            writeCopy(file, content.header, *content.document);
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
    }
}

bool Recovery::isWaiting(Copy& copy, const Session& session) {
    if (!copy.due) copy.due = QDeadlineTimer(longestWaitOfHuge);
    const bool waits = session.document()->itemCount() > itemsOfHugeDesign && session.isAnalyzing() &&
                       !copy.due->hasExpired();
    if (!waits) copy.due.reset();
    return waits;
}

void Recovery::update(bool mayWait) {
    for (auto& [session, copy] : copies_) {
        const Snapshot& current = session->history().current();
        if (!session->holdsOnlyCopy()) {
            remove(copy);
        } else if (mayWait && current != copy.written && isWaiting(copy, *session)) {
            pause_.start();
        } else if (std::exchange(copy.written, current) != current || !copy.problem.isEmpty()) {
            write(copy, *session);
        }
    }
    emit problemChanged(problem());
}

void Recovery::write(const Copy& copy, const Session& session) {
    pause_.start();
    if (!lock_.isLocked()) {
        QDir().mkpath(folder());
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    writer_.start([this, copy, header = headerOf(session)] {
        QString cause;
        try {
            const std::scoped_lock lock(diskMutex_);
            writeCopy(copy.file, header, *copy.written);
        } catch (const std::exception& error) {
            cause = error.what();
        }
        QMetaObject::invokeMethod(this, [this, file = copy.file, cause] { noteOutcome(file, cause); });
    });
}

void Recovery::remove(Copy& copy) {
    {
        const std::scoped_lock lock(contentsMutex_);
        contents_.erase(copy.file);
    }
    if (std::exchange(copy.written, nullptr)) writer_.start([file = copy.file] { QFile::remove(file); });
}

std::vector<Recovery::Leftover> Recovery::claimLeftovers(Kinds kinds) {
    std::map<QString, std::shared_ptr<QLockFile>> claims;
    std::vector<Leftover> leftovers;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.json", "*.lock"}, QDir::Files, QDir::Time)) {
        if (!claims.contains(file.baseName())) claims[file.baseName()] = claim(file.baseName());
        Leftover leftover{
            .copy = file.filePath(), .time = file.lastModified(), .claim = claims[file.baseName()]};
        if (!leftover.claim || file.suffix() == "lock" || !QFileInfo::exists(file.filePath())) continue;
        try {
            readCopy(leftover, kinds);
        } catch (const std::exception& failure) {
            leftover.problem = toQt(refusalFor(failure).what());
        }
        if (isSavedAlready(leftover)) {
            QFile::remove(leftover.copy);
        } else {
            leftovers.push_back(std::move(leftover));
        }
    }
    return leftovers;
}

}  // namespace slipway
