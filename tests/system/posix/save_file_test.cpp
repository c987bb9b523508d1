#include "core/base/save_file.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "core/base/read_file.h"
#include "tests/support/suite.h"

namespace {
int syncsUntilFailure = -1;
}

/// Stands in for the C library's in this program, since no disk fails on request.
extern "C" int fsync(int descriptor) {
    if (syncsUntilFailure < 0 || syncsUntilFailure-- > 0)
        return static_cast<int>(syscall(SYS_fsync, descriptor));
    errno = EIO;
    return -1;
}

namespace slipway {
namespace {

namespace fs = std::filesystem;

constexpr uid_t someUser = 4242;
constexpr gid_t someGroup = 4321;
constexpr const char* accessAcl = "system.posix_acl_access";

/// As the kernel spells "user::rw-, user:77:rw-, group::r--, mask::rw-, other::---".
const QByteArray anAcl = QByteArray::fromHex(
    "02000000 01000600ffffffff 020006004d000000 04000400ffffffff 10000600ffffffff 20000000ffffffff");

QByteArray aclOf(const fs::path& path) {
    QByteArray acl(256, 0);
    return acl.left(std::max<ssize_t>(0, getxattr(path.c_str(), accessAcl, acl.data(), 256)));
}

std::tuple<uid_t, gid_t, mode_t> accessOf(const fs::path& path) {
    struct stat facts {};
    stat(path.c_str(), &facts);
    return {facts.st_uid, facts.st_gid, facts.st_mode};
}

class SaveFileTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        file_ = folder_->filePath("a.json").toStdString();
        saveFile(file_, "the old text");
    }

    void aFailedSyncIsAFailedSave() {
        syncsUntilFailure = 0;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, saveFile(file_, "new"));
        QCOMPARE(readFile(file_), "the old text");
        QCOMPARE(std::distance(fs::directory_iterator(file_.parent_path()), {}), 1);
        syncsUntilFailure = 1;  // That of the folder.
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, saveFile(file_, "new"));
    }

    void theAclIsKeptAndNoneIsGained() {
        const auto size = static_cast<std::size_t>(anAcl.size());
        if (setxattr(file_.parent_path().c_str(), "system.posix_acl_default", anAcl.data(), size, 0) != 0)
            QSKIP("This file system has no ACLs.");
        saveFile(file_, "new");
        QCOMPARE(aclOf(file_), QByteArray());
        removexattr(file_.parent_path().c_str(), "system.posix_acl_default");
        QCOMPARE(setxattr(file_.c_str(), accessAcl, anAcl.data(), size, 0), 0);
        saveFile(file_, "newer");
        QCOMPARE(aclOf(file_), anAcl);
    }

    void theOwnerAndTheGroupAreKept() {
        if (chown(file_.c_str(), someUser, someGroup) != 0) QSKIP("Only root can give a file away.");
        fs::permissions(file_.parent_path(), fs::perms::all);
        const auto before = accessOf(file_);
        saveFile(file_, "by root");
        QVERIFY(accessOf(file_) == before);

        // Its owner is not in its group, and so could not give a new file to that.
        QCOMPARE(seteuid(someUser), 0);
        const auto restore = qScopeGuard([] { QCOMPARE(seteuid(0), 0); });
        saveFile(file_, "mine");
        QVERIFY(accessOf(file_) == before);
        QCOMPARE(readFile(file_), "mine");
        QCOMPARE(std::distance(fs::directory_iterator(file_.parent_path()), {}), 1);
    }

    void aLinkToNothingAndTheLongestNameAreWritten() {
        const fs::path target = file_.parent_path() / std::string(255, 'n');
        fs::create_symlink(target.filename(), file_.parent_path() / "link");
        saveFile(file_.parent_path() / "link", "through");
        QCOMPARE(readFile(target), "through");
    }

private:
    std::optional<QTemporaryDir> folder_;
    fs::path file_;
};

SLIPWAY_SUITE(SaveFileTest);

}  // namespace
}  // namespace slipway

#include "save_file_test.moc"
