#include <QProgressDialog>
#include <QTreeView>
#include <latch>

#include "app/kinds.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "tests/designer/every_kind.h"
#include "tests/support/suite.h"
#include "widgets/controls/progress.h"

namespace slipway {
namespace {

using test::addKinds;
using test::currentUi;
using test::Designer;

/// Work that ignores its job, and ends only when the test lets it.
struct Stubborn {
    ~Stubborn() { release(); }

    void release() {
        if (!gate->try_wait()) gate->count_down();
    }

    std::shared_ptr<std::latch> gate = std::make_shared<std::latch>(1);
};

Task<> awaitAnswer(std::shared_ptr<std::latch> gate, QString& outcome) {
    const auto work = [gate](const Job&) {
        gate->wait();
        return 42;
    };
    try {
        const std::optional<int> answer = co_await resultWithProgress("Working", work);
        outcome = answer ? QString::number(*answer) : "cancelled";
    } catch (const Cancelled&) {
        outcome = "abandoned";
    }
}

Task<> awaitFailure(QString& outcome) {
    const auto work = [](const Job&) -> int { throw std::runtime_error("broken"); };
    try {
        co_await resultWithProgress("Working", work);
    } catch (const std::runtime_error& error) {
        outcome = error.what();
    }
}

class WaitingTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandGoesOnOnceItsWorkIsDone() {
        Designer designer;
        Stubborn work;
        QString outcome;
        awaitAnswer(work.gate, outcome);
        QVERIFY(outcome.isEmpty() && isCommandUnderWay());
        work.release();
        designer.settle();
        QCOMPARE(outcome, "42");
        awaitFailure(outcome);
        designer.settle();
        QCOMPARE(outcome, "broken");
    }

    void cancellingDoesNotWaitForTheWork() {
        Designer designer;
        const Stubborn work;
        QString outcome;
        awaitAnswer(work.gate, outcome);
        QTRY_VERIFY(qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()));
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        designer.settle();
        QCOMPARE(outcome, "cancelled");
    }

    void aWindowThatGoesEndsItsCommands() {
        const Stubborn work;
        QString outcome;
        {
            const Designer designer;
            awaitAnswer(work.gate, outcome);
        }
        QCOMPARE(outcome, "abandoned");
        QVERIFY(!isCommandUnderWay());
    }

    void aTabThatGoesEndsItsCommands() {
        Designer designer;
        designer.push("New planet");
        const Stubborn work;
        QString outcome;
        awaitAnswer(work.gate, outcome);
        designer.window.workspace().close(designer.page());
        QCOMPARE(outcome, "abandoned");
    }

    void noShortcutWorksBeforeTheProgressShows() {
        Designer designer;
        designer.push("New planet");
        const std::string before = designer.text();
        designer.keys({"Ctrl+A"});
        Stubborn work;
        QString outcome;
        awaitAnswer(work.gate, outcome);
        for (const char* keys : {"Ctrl+X", "Ctrl+W"}) QTest::keySequence(&designer.page().canvas(), {keys});
        work.release();
        designer.settle();
        QVERIFY(designer.window.workspace().page());
        QCOMPARE(designer.text(), before);
        QCOMPARE(outcome, "42");
    }

    void anOvertakenAnalysisDoesNotEndTheCheck_data() { addKinds(); }
    void anOvertakenAnalysisDoesNotEndTheCheck() {
        Designer designer;
        designer.window.workspace().add(starterOf(*currentUi().kind));
        Session& session = designer.session();
        bool isOvertaken = false;
        bool hasBegunAgain = false;
        const QObject scope;
        connect(&session, &Session::reportChanged, &scope, [&] {
            if (!session.report().isComplete) {
                hasBegunAgain = isOvertaken;
                QVERIFY(session.isAnalyzing());
            } else if (!std::exchange(isOvertaken, true)) {
                session.checkAgain();
            }
        });
        QTRY_VERIFY_WITH_TIMEOUT(hasBegunAgain && !session.isAnalyzing(), 60000);
        QVERIFY(session.report().isComplete);
    }

    void anEditThatChangesNothingIsNoStep_data() { addKinds(); }
    void anEditThatChangesNothingIsNoStep() {
        Designer designer;
        designer.window.workspace().add(starterOf(*currentUi().kind));
        designer.session().edit<Document>("Nothing", [](Document&) {});
        designer.session().commit("Read again", readAs(*currentUi().kind, json::parse(designer.text())));
        QCOMPARE(designer.session().history().index(), 0U);
        designer.session().edit<Document>("Waive", [](Document& design) {
            design.waivers.push_back({"any.rule", "", "why"});
        });
        QCOMPARE(designer.session().history().index(), 1U);
    }

    void thousandsOfWaiversAreOneList() {
        Designer designer;
        const auto addWaivers = [](Document& design) {
            for (int i = 0; i < 3000; ++i)
                design.waivers.push_back({"airship.trim", std::to_string(i), "tested"});
        };
        designer.window.workspace().add(edited(*starterOf(*allKinds().front()), addWaivers));
        designer.settle();
        QVERIFY(designer.window.findChildren<QWidget*>().size() < 1000);
        auto& tabs = dynamic_cast<QTabWidget&>(*designer.page().panel(Dock::Alerts));
        QCOMPARE(tabs.tabText(2), "Waivers (3000)");
        tabs.setCurrentIndex(2);
        designer.settle();
        auto& list = designer.find<QTreeView>("Waivers");
        list.model()->setData(list.model()->index(2999, 2), "agreed");
        QVERIFY(!list.model()->setData(list.model()->index(2999, 2), " "));
        list.setCurrentIndex(list.model()->index(7, 0));
        designer.push("Remove");
        const std::vector<Waiver>& left = designer.session().document()->waivers;
        QCOMPARE(left.size(), 2999U);
        QCOMPARE(left[7].element, "8");
        QCOMPARE(left.back().reason, "agreed");
    }
};

SLIPWAY_SUITE(WaitingTest);

}  // namespace

}  // namespace slipway

#include "waiting_test.moc"
