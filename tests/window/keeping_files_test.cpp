#include <QDialog>
#include <QLabel>
#include <QLineEdit>

#include "app/kinds.h"
#include "core/base/save_file.h"
#include "core/document/load.h"
#include "core/standards/projects.h"
#include "tests/designer/every_kind.h"
#include "tests/support/keepsakes.h"
#include "tests/support/suite.h"
#include "widgets/editor/recovery.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::Designer;
using test::keepsakeOf;
using test::on;

const std::string harpoonCatalog = R"({"types": {"harpoon": {"w": 1, "h": 1, "mass": 25, "cost": 5}}})";
const std::string whaler =
    R"({"format": "slipway.airship", "catalogs": ["cat.json"], "width": 9, "height": 9, "modules": [{"type": "harpoon", "x": 4, "y": 4}]})";

void verifyRefused(Designer& designer, const QString& command, const QString& file, const QString& cause) {
    const std::string before = designer.read(file);
    designer.expectFileDialog(file);
    designer.expectMessage("OK");
    designer.command(command);
    QVERIFY2(designer.lastMessage.contains(cause), qPrintable(designer.lastMessage));
    QCOMPARE(designer.read(file), before);
}

bool showsRecoveryProblem(const Designer& designer) {
    return std::ranges::any_of(designer.window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->accessibleName() == "Recovery" && label->isVisible();
    });
}

class KeepingFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir(Recovery::folder()).removeRecursively(); }

    void saveAsOffersTheWholeStemAndAddsTheEnding() {
        Designer designer;
        designer.write("boat.v1.2.submarine.json", keepsakeOf("submarine"));
        designer.open("boat.v1.2.submarine.json");
        QString offered;
        designer.expectDialog([&](QDialog& dialog) {
            offered = dialog.findChild<QLineEdit*>("fileNameEdit")->text();
            dialog.reject();
        });
        designer.keys({"Ctrl+Shift+S"});
        QCOMPARE(offered, "boat.v1.2.submarine.json");
        designer.saveAs("hull v1.5");
        QCOMPARE(designer.read("hull v1.5.submarine.json"), keepsakeOf("submarine"));
    }

    void noOutputReplacesAnotherSortOfWork() {
        Designer designer;
        designer.write("cat.json", harpoonCatalog);
        designer.write("other.json", whaler);
        designer.write("kept.json", starterOf(*allKinds().back())->text());
        designer.open("kept.json");
        verifyRefused(designer, "Save as…", "cat.json", "a catalog");
        verifyRefused(designer, "For a game…", "other.json", "an airship");
        verifyRefused(designer, "Tiled map…", "cat.json", "a catalog");
        verifyRefused(designer, "Report…", "other.json", "an airship");
        designer.expectDialog(&QDialog::accept);
        verifyRefused(designer, "Picture…", "kept.json", "open here");
        designer.keysInTurn({"F5", "Escape"});
        verifyRefused(designer, "Save the replay…", "other.json", "an airship");

        for (const auto& [answer, text] : {std::pair("Cancel", whaler), {"Replace", designer.text()}}) {
            designer.expectFileDialog("other.json");
            designer.expectMessage(answer);
            designer.keys({"Ctrl+Shift+S"});
            QCOMPARE(designer.read("other.json"), text);
        }
    }

    void closingAsksAndRecoveryCopiesWhileTheFileIsBroken() {
        Designer designer;
        const std::string original = test::openKeepsake(designer, "airship");
        designer.write("kept.json", "");
        designer.expectMessage("Cancel");
        QVERIFY(!designer.closeWindow());
        QVERIFY(designer.lastMessage.contains("last copy"));
        QTRY_COMPARE_WITH_TIMEOUT(QDir(Recovery::folder()).entryList({"*.json"}).size(), 1, 30'000);
        designer.write("kept.json", original);
        QTRY_COMPARE_WITH_TIMEOUT(QDir(Recovery::folder()).entryList({"*.json"}).size(), 0, 30'000);
    }

    void aMoveToTheCatalogSaysWhatChangedMeanwhileAndKeepsBoth() {
        Designer designer;
        designer.write("cat.json", harpoonCatalog);
        for (const auto& [file, field] : {std::pair("a.json", "Mass"), {"b.json", "Cost"}}) {
            designer.write(file, whaler);
            designer.open(file);
            designer.click(on(4, 4));
            designer.expectMessage("For this design alone");
            designer.fill(field, "99");
        }
        for (const auto& [file, answer] : {std::pair("a.json", "Replace"), {"b.json", "Keep both"}}) {
            designer.open(file);
            designer.expectFileDialog("cat.json");
            designer.expectMessage(answer);
            designer.push("Move to a catalog file…");
        }
        QVERIFY2(designer.lastMessage.contains("changed there:\n• mass 25 → 99"),
                 qPrintable(designer.lastMessage));
        QCOMPARE(designer.read("cat.json"),
                 R"({"types": {"harpoon": {"w": 1, "h": 1, "mass": 99, "cost": 99}}})");
    }

    void aCopyIsOfferedWhateverItsLockSays() {
        QDir().mkpath(Recovery::folder());
        const std::filesystem::path folder = toPath(Recovery::folder());
        const std::string thisProcess = std::to_string(QCoreApplication::applicationPid());
        for (int owner = 0; const std::string& lock :
                            {std::string(), std::string("junk"),
                             std::string("7\nslipway\nelsewhere\nid\nboot\n"), thisProcess + "\n"}) {
            saveFile(folder / (std::to_string(++owner) + ".lock"), lock);
            saveFile(folder / (std::to_string(owner) + ".1.json"), "//{}\n" + whaler);
        }
        QCOMPARE(Recovery::claimLeftovers(allKinds()).size(), 4U);
    }

    void aSignShowsForAsLongAsWorkCannotBeKeptSafe() {
        QDir().mkpath(QFileInfo(Recovery::folder()).path());
        saveFile(toPath(Recovery::folder()), "in the way");
        Designer designer;
        designer.push("New airship");
        designer.fill("Name", "Unsafe");
        QTRY_VERIFY_WITH_TIMEOUT(showsRecoveryProblem(designer), 30'000);
        QFile::remove(Recovery::folder());
        QTRY_VERIFY_WITH_TIMEOUT(!showsRecoveryProblem(designer), 30'000);
    }

    void aNameThatIsNoTextIsSavedAndRecoveredAsItIs() {
        test::skipOnWindows("a name that is no text");
        const QTemporaryDir folder;
        const std::filesystem::path path = toPath(folder.path()) / "caf\xe9.json";
        saveFile(path, keepsakeOf("airship"));
        {
            Designer designer;
            designer.window.start({path});
            designer.settle();
            designer.fill("Name", "Saved");
            designer.keys(QKeySequence::Save);
            designer.fill("Name", "Unsaved");
        }
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
        Projects projects(allKinds());
        QCOMPARE(loadDocument(path, projects)->title(), "Saved");
        QVERIFY(Recovery::claimLeftovers(allKinds()).at(0).path == path);
    }
};

SLIPWAY_SUITE(KeepingFilesTest);

}  // namespace
}  // namespace slipway

#include "keeping_files_test.moc"
