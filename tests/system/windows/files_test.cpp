#include "core/system/files.h"

#include <QTemporaryDir>
#include <fstream>
#include <thread>

#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/project/paths.h"
#include "core/system/paths.h"
#include "core/system/windows/handle.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

    /// Requires that the file stays as it was, and alone.
    void verifySaveFails(const char* cause) {
        QString message;
        try {
            saveFile(file_, "new");
        } catch (const std::runtime_error& failure) {
            message = failure.what();
        }
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(readFile(file_), "old\r\n\x1a\n");
        QCOMPARE(std::distance(fs::directory_iterator(file_.parent_path()), {}), 1);
    }

private slots:
    void init() {
        folder_.emplace();
        file_ = folder_->filePath("Корабль 飛行船 🚢.json").toStdString();
        saveFile(file_, "old\r\n\x1a\n");
    }

    void aNameInAnyScriptIsTheSameToQt() {
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList("Корабль 飛行船 🚢.json"));
    }

    void aFileThatAnotherProgramHoldsIsLeftWhole() {
        for (const DWORD sharing : {FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
            HANDLE held =
                CreateFileW(file_.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
            verifySaveFails("Another program has it open");
            CloseHandle(held);
        }
    }

    void aReaderThatSoonLetsGoIsWaitedFor() {
        const std::jthread reader([stream = std::ifstream(file_)]() mutable {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            stream.close();
        });
        saveFile(file_, "new");
        QCOMPARE(readFile(file_), "new");
    }

    /// As Perforce leaves one that is not checked out.
    void aReadOnlyFileIsLeftAlone() {
        QVERIFY(SetFileAttributesW(file_.c_str(), FILE_ATTRIBUTE_READONLY));
        verifySaveFails("read-only");
    }

    void twoChangesWithinASecondDiffer() {
        const fs::file_time_type first = lastWriteOf(file_);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        saveFile(file_, "new");
        QVERIFY(lastWriteOf(file_) > first);
    }

    void aFolderHasOneNameWhateverItsCaseAndSlashes() {
        fs::create_directory(file_.parent_path() / "Levels");
        const fs::path typed = folder_->path().toLower().toStdString() + R"(\LEVELS\new\..\a.json)";
        QCOMPARE(linkTo(typed, folderOf(file_)), "Levels/a.json");
    }

    void aLinkToAnotherDriveOrShareStaysWhole() {
        QCOMPARE(slashed(wayTo(R"(Q:\art\a.png)", R"(C:\levels)")), "Q:/art/a.png");
        QCOMPARE(slashed(wayTo(R"(\\nas\art\a.png)", R"(\\nas\levels\deep)")), "//nas/art/a.png");
        QCOMPARE(slashed(wayTo(R"(\\nas\game\art\a.png)", R"(\\nas\game\levels)")), "../art/a.png");
        QCOMPARE(tidied(linkedFile("C:/levels", "//nas/art/x/../a.png")).string(), R"(\\nas\art\a.png)");
        QCOMPARE(absolutePathOf(R"(\\nas\art\a.png)").string(), R"(\\nas\art\a.png)");
        QCOMPARE(movedPath("a.json", R"(\\nas\game\levels)", "C:/mine"), "//nas/game/levels/a.json");
    }

private:
    std::optional<QTemporaryDir> folder_;
    fs::path file_;
};

SLIPWAY_SUITE(FilesTest);

}  // namespace
}  // namespace slipway

#include "files_test.moc"
