#include <QLabel>
#include <QProcess>
#include <QScopeGuard>
#include <clocale>
#include <csignal>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#include <unistd.h>
#endif

#include "app/kinds.h"
#include "core/airship/model/airship.h"
#include "core/document/load.h"
#include "tests/designer/designer.h"
#include "widgets/editor/recovery.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::Designer;

std::string shipNamed(const std::string& name) {
    return "{\"format\": \"slipway.airship\", \"name\": \"" + name +
           "\", \"width\": 9, \"height\": 9, \"modules\": []}\n";
}

void openShip(Designer& designer, const QString& file = "ship.json") {
    designer.write(file, shipNamed("old"));
    designer.open(file);
}

void openAndRename(Designer& designer, const QString& file = "ship.json") {
    openShip(designer, file);
    designer.fill("Name", "mine");
}

QString bannerOf(const Designer& designer) {
    for (const QLabel* label : designer.page().findChildren<QLabel*>()) {
        if (label->accessibleName() == "About the file" && label->isVisible()) return label->text();
    }
    return {};
}

QStringList copies() {
    return QDir(Recovery::folder()).entryList({"*.json"});
}

void start(Designer& designer, const QString& answer) {
    designer.expectMessage(answer);
    designer.window.start({});
    designer.settle();
}

class SavingTest : public QObject {
    Q_OBJECT

    static void verifySaveFails(Designer& designer, const QString& cause) {
        designer.expectMessage("OK");
        designer.keys(QKeySequence::Save);
        QVERIFY2(designer.lastMessage.contains(cause), qPrintable(designer.lastMessage));
        QVERIFY(designer.session().isModified());
        QCOMPARE(designer.read("ship.json"), shipNamed("old"));
        QCOMPARE(QDir(designer.folder.path()).entryList(QDir::Files), QStringList("ship.json"));
    }

private slots:
    void init() { QDir(Recovery::folder()).removeRecursively(); }

    void aFullDiskLeavesTheOldFileWhole() {
        test::skipOnWindows("a limit on the size of files");
#ifndef Q_OS_WIN
        Designer designer;
        openAndRename(designer);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        verifySaveFails(designer, "could not be written");
#endif
    }

    void aFileWithoutPermissionIsLeftAlone() {
        Designer designer;
        openAndRename(designer);
        QFile::setPermissions(designer.folder.path(), QFile::Permissions(0x7555));
        QFile::setPermissions(designer.folder.filePath("ship.json"), QFile::Permissions(0x4444));
#ifndef Q_OS_WIN
        // Nothing is forbidden to root.
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(65534) == 0);
        const auto restore = qScopeGuard([&] { QVERIFY(seteuid(user) == 0); });
#endif
        verifySaveFails(designer, "could not be written");
    }

    void aDesignThatWouldNotOpenAgainIsNotWritten() {
        Designer designer;
        openShip(designer);
        designer.session().edit<airship::Airship>("Widen",
                                                  [](airship::Airship& ship) { ship.gridSize.width = 1025; });
        verifySaveFails(designer, "would not open again");
    }

    void savingKeepsPermissionsAndLinks() {
        test::skipOnWindows("file modes");
        Designer designer;
        const QString target = designer.folder.filePath("корабль 飛行船.json");
        designer.write(target, shipNamed("old"));
        const QFile::Permissions unusual(0x7750);
        QVERIFY(QFile::setPermissions(target, unusual) &&
                QFile::link(target, designer.folder.filePath("link.json")));
        designer.open("link.json");
        designer.fill("Name", "mine");
        designer.keys(QKeySequence::Save);
        QVERIFY(QFileInfo(designer.folder.filePath("link.json")).isSymLink());
        QCOMPARE(designer.read(target), shipNamed("mine"));
        QCOMPARE(QFile::permissions(target), unusual);
    }

    void aLocaleWithADecimalCommaChangesNothing() {
        test::skipOnWindows("localedef");
        Designer designer;
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", designer.folder.filePath("de_DE.UTF-8")}),
                 0);
        qputenv("LOCPATH", designer.folder.path().toUtf8());
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8"));
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] {
            std::setlocale(LC_ALL, "C");
            QLocale::setDefault(QLocale::c());
        });
        designer.write("planet.json",
                       "{\"gravity\": {\"x\": 0, \"y\": -1.5}, \"vertices\": [], \"components\": []}");
        designer.open("planet.json");
        QCOMPARE(designer.figure("Thrust / gravity"), "4.00");
        designer.fill("Gravity x", "0.25");
        designer.keys(QKeySequence::Save);
        QCOMPARE(designer.read("planet.json"),
                 "{\"gravity\": {\"x\": 0.25, \"y\": -1.5}, \"vertices\": [], \"components\": []}");
    }

    void anUnmodifiedDocumentFollowsItsFile() {
        Designer designer;
        openShip(designer);
        for (const std::string name : {"theirs", "theirs again"}) {
            QFile::remove(designer.folder.filePath("ship.json"));
            designer.write("ship.json", shipNamed(name));
            QTRY_COMPARE_WITH_TIMEOUT(designer.text(), shipNamed(name), 30'000);
            QVERIFY(!designer.session().isModified());
        }
        designer.write("ship.json", "<<<<<<< HEAD\n");
        QTRY_VERIFY_WITH_TIMEOUT(bannerOf(designer).contains("merge-conflict"), 30'000);
        QCOMPARE(designer.text(), shipNamed("theirs again"));
        QFile::remove(designer.folder.filePath("ship.json"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerOf(designer).contains("deleted"), 30'000);
        designer.expectMessage("Cancel");
        designer.keys({"Ctrl+W"});
        designer.write("ship.json", shipNamed("back"));
        QTRY_COMPARE_WITH_TIMEOUT(designer.text(), shipNamed("back"), 30'000);
        QCOMPARE(bannerOf(designer), "");
    }

    void aModifiedDocumentAsksAndAReloadCanBeUndone() {
        Designer designer;
        openAndRename(designer);
        designer.write("ship.json", shipNamed("theirs"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerOf(designer).contains("unsaved changes"), 30'000);
        QCOMPARE(designer.text(), shipNamed("mine"));
        designer.push("Reload");
        QCOMPARE(designer.text(), shipNamed("theirs"));
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.text(), shipNamed("mine"));

        designer.write("ship.json", shipNamed("later"));
        QTRY_VERIFY_WITH_TIMEOUT(!bannerOf(designer).isEmpty(), 30'000);
        designer.push("Keep mine");
        designer.keys(QKeySequence::Save);
        QCOMPARE(designer.read("ship.json"), shipNamed("mine"));
    }

    void aSaveNeverReplacesAnothersChangeUnasked() {
        Designer designer;
        openAndRename(designer);
        designer.write("ship.json", shipNamed("them"));
        designer.expectMessage("Cancel");
        designer.keys(QKeySequence::Save);
        QCOMPARE(designer.read("ship.json"), shipNamed("them"));
        designer.expectMessage("Replace");
        designer.keys(QKeySequence::Save);
        QCOMPARE(designer.read("ship.json"), shipNamed("mine"));
    }

    void unsavedWorkIsOfferedOnceItsEditorIsGone() {
        std::optional<Designer> first(std::in_place);
        openAndRename(*first);
        first->fill("Name", "mine, later");
        first->command("Blank planet");
        first->fill("Name", "Untitled work");
        const auto holdsTheLastEdit = [] {
            QFile copy(QDir(Recovery::folder()).filePath(copies().value(0)));
            return copy.open(QIODevice::ReadOnly) && copy.readAll().contains("mine, later");
        };
        QTRY_VERIFY_WITH_TIMEOUT(copies().size() == 2 && holdsTheLastEdit(), 30'000);
        QVERIFY(Recovery::claimLeftovers(allKinds()).empty());
        const QTemporaryDir kept = std::move(first->folder);
        first.reset();

        {
            Designer undecided;
            start(undecided, "Ask next time");
            QVERIFY(undecided.lastMessage.contains("ship.json") &&
                    undecided.lastMessage.contains("Untitled work"));
            QVERIFY(undecided.window.workspace().pages().empty());
        }
        Designer next;
        start(next, "Restore");
        QCOMPARE(next.window.workspace().pages().size(), 2U);
        QVERIFY(copies().size() == 2 && Recovery::claimLeftovers(allKinds()).empty());
        next.open(kept.filePath("ship.json"));
        QCOMPARE(next.read(kept.filePath("ship.json")), shipNamed("old"));
        next.keys(QKeySequence::Save);
        QCOMPARE(next.read(kept.filePath("ship.json")), shipNamed("mine, later"));
        next.expectMessage("Discard");
        QVERIFY(next.closeWindow());
        QTRY_COMPARE_WITH_TIMEOUT(copies(), QStringList(), 30'000);
    }

    void aCopyOfVersionOneIsRestored() {
        QDir().mkpath(Recovery::folder());
        QVERIFY(QFile::copy(fromPath(test::inProject("tests/designs/frozen/1/recovery.json")),
                            Recovery::folder() + "/gone.1.json"));
        Designer designer;
        start(designer, "Restore");
        QCOMPARE(designer.text(), shipNamed("Frozen"));
        QVERIFY(designer.session().isModified());
    }

    void aCopyThatFailedIsWrittenOnceItCanBe() {
        QDir().mkpath(QFileInfo(Recovery::folder()).path());
        QFile inTheWay(Recovery::folder());
        QVERIFY(inTheWay.open(QIODevice::WriteOnly));
        ProjectStore store(allKinds(), OutputGuard(allKinds()));
        Session session(starterOf(*allKinds().front()), {}, store);
        Recovery recovery;
        recovery.protect(session);
        session.markUnsaved();
        const bool wasWritten = recovery.flush();
        inTheWay.remove();
        QVERIFY(!wasWritten);
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 30'000);
        QVERIFY(recovery.flush());
    }
};

SLIPWAY_SUITE(SavingTest);

}  // namespace
}  // namespace slipway

#include "saving_test.moc"
