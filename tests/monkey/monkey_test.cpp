#include "tests/monkey/monkey.h"

#include "tests/designer/every_kind.h"
#include "tests/support/suite.h"

namespace slipway::test {
namespace {

int setting(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void aMonkeyBreaksNothing_data() { addKinds(); }
    void aMonkeyBreaksNothing() {
        constexpr int eventsBetweenLooks = 100;
        Designer designer;
        std::map<const DocumentPage*, std::string> firstTexts;
        Workspace& workspace = designer.window.workspace();
        const QObject scope;
        connect(&workspace, &Workspace::pageAdded, &scope, [&](DocumentPage& page) {
            firstTexts[&page] = page.session().document()->text();
            connect(&page.session(), &Session::analysisFailed,
                    [](const QString& cause) { QFAIL(qPrintable(cause)); });
        });
        Monkey monkey(designer, *currentUi().kind, static_cast<quint32>(setting("SLIPWAY_MONKEY_SEED", 1)));
        for (int event = 1; event <= setting("SLIPWAY_MONKEY_EVENTS", 1500) && !QTest::currentTestFailed();
             ++event) {
            monkey.act();
            if (event % eventsBetweenLooks != 0) continue;
            monkey.rest();
            designer.settle();  // A click on a tab's cross takes effect only now.
            if (!workspace.page()) continue;
            verifyFresh(designer);
            const Snapshot& first = designer.session().history().steps().front().document;
            QCOMPARE(first->text(), firstTexts.at(workspace.page()));
        }
    }
};

SLIPWAY_SUITE(MonkeyTest);

}  // namespace
}  // namespace slipway::test

#include "monkey_test.moc"
