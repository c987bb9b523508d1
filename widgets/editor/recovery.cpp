#include "widgets/editor/recovery.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/read_file.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "widgets/editor/save_file.h"
#include "widgets/theme/convert.h"

namespace slipway {
namespace {

/// The least time between two copies of a document that keeps changing.
constexpr std::chrono::seconds interval{1};

QString lockOf(const QString& owner) {
    return Recovery::folder() + '/' + owner + ".lock";
}

void readCopy(Recovery::Leftover& leftover, Kinds kinds) {
    QFile file(leftover.copy);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Refusal::Cause::Unreadable, file.errorString().toStdString());
    const QJsonDocument header = QJsonDocument::fromJson(file.readLine().mid(2));
    leftover.path = header["path"].toString();
    leftover.fileDigest = header["fileDigest"].toString().toLatin1();
    leftover.document =
        readDocument(json::parse(file.readAll().toStdString()), kinds, toPath(header["folder"].toString()));
}

/// The editor may have ended between a save and the removal of the copy.
bool isSavedAlready(const Recovery::Leftover& leftover) {
    try {
        return leftover.document &&
               readFile(toPath(leftover.path)) == leftover.document->origin.source().text;
    } catch (const Refusal&) {
        return false;
    }
}

}  // namespace

Recovery::Recovery() : owner_(QUuid::createUuid().toString(QUuid::Id128)), lock_(lockOf(owner_)) {
    writer_.setMaxThreadCount(1);  // Which keeps writes and removals in order.
    pause_.setSingleShot(true);
    pause_.setInterval(interval);
    connect(&pause_, &QTimer::timeout, this, &Recovery::update);
}

Recovery::~Recovery() {
    flush();
}

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Slipway/recovery";
}

void Recovery::protect(Session& session) {
    copies_[&session] = {QString("%1/%2.%3.json").arg(folder(), owner_, QString::number(++copiesMade_))};
    connect(&session, &Session::historyChanged, this, [this, &session] {
        if (!pause_.isActive() || !session.isModified() || !copies_.at(&session).written) update();
    });
}

void Recovery::release(Session& session) {
    session.disconnect(this);
    if (auto entry = copies_.extract(&session)) remove(entry.mapped());
}

bool Recovery::flush() {
    update();
    writer_.waitForDone();
    return std::ranges::none_of(
        copies_, [](const auto& entry) { return entry.second.written && *entry.second.hasFailed; });
}

void Recovery::update() {
    for (auto& [session, copy] : copies_) {
        const Snapshot& current = session->history().current();
        if (!session->isModified()) {
            remove(copy);
        } else if (std::exchange(copy.written, current) != current || *copy.hasFailed) {
            write(copy, *session);
        }
    }
}

void Recovery::write(const Copy& copy, const Session& session) {
    pause_.start();
    if (!lock_.isLocked()) {
        QDir().mkpath(folder());
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    const QJsonDocument header(QJsonObject{{"path", session.path()},
                                           {"folder", fromPath(copy.written->folder)},
                                           {"fileDigest", QString(session.fileDigest())}});
    const std::string line = "//" + header.toJson(QJsonDocument::Compact).toStdString() + '\n';
    writer_.start([this, copy, line] {
        try {
            saveFile(copy.file, line + checkedText(*copy.written));
            *copy.hasFailed = false;
        } catch (const std::exception& error) {
            if (!copy.hasFailed->exchange(true)) emit failed(error.what());
            QMetaObject::invokeMethod(&pause_, qOverload<>(&QTimer::start));
        }
    });
}

void Recovery::remove(Copy& copy) {
    if (std::exchange(copy.written, nullptr)) writer_.start([file = copy.file] { QFile::remove(file); });
}

std::vector<Recovery::Leftover> Recovery::claimLeftovers(Kinds kinds) {
    std::map<QString, std::shared_ptr<QLockFile>> claims;
    std::vector<Leftover> leftovers;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.json", "*.lock"}, QDir::Files, QDir::Time)) {
        std::shared_ptr<QLockFile>& claim = claims[file.baseName()];
        if (!claim) {
            claim = std::make_shared<QLockFile>(lockOf(file.baseName()));
            claim->setStaleLockTime(0);  // Only the end of its process frees a lock, and not its age.
            claim->tryLock();
        }
        if (!claim->isLocked() || file.suffix() == "lock" || !QFileInfo::exists(file.filePath())) continue;
        Leftover leftover{.copy = file.filePath(), .time = file.lastModified(), .claim = claim};
        try {
            readCopy(leftover, kinds);
        } catch (const Refusal& refusal) {
            leftover.problem = toQt(refusal.what());
        }
        isSavedAlready(leftover) ? void(QFile::remove(leftover.copy))
                                 : leftovers.push_back(std::move(leftover));
    }
    return leftovers;
}

}  // namespace slipway
