#include <QAbstractButton>
#include <QMessageBox>

#include "app/kinds.h"
#include "core/json/write.h"
#include "tests/support/designs.h"
#include "tests/window/monkey.h"
#include "widgets/exchange/picture.h"
#include "widgets/panels/alerts_panel.h"

namespace slipway {
namespace {

using test::Designer;

std::string findingsOf(const Study& study, const Alerts& alerts) {
    std::string text = json::write(study.summary({}));
    for (const Alert& alert : alerts)
        text += std::to_string(alert.position->line) + ' ' + alert.message + '\n';
    return text;
}

/// What the window says of its document is what a fresh look at the saved text says.
void verifyFresh(Designer& designer) {
    designer.settle();
    const Session& session = designer.session();
    const std::string text = checkedText(*session.document());
    const Snapshot reopened =
        readAs(session.document()->kind(), json::parse(text), session.document()->folder);
    QCOMPARE(reopened->text(), text);
    // The designer may cancel an analysis.
    if (!session.report().isComplete || session.report().document != session.document()) return;
    const Report fresh = Analysis::run(reopened);
    QCOMPARE(findingsOf(*session.report().study, session.alerts()), findingsOf(*fresh.study, *fresh.alerts));
}

void addKinds() {
    QTest::addColumn<int>("kind");
    for (int i = 0; const Kind* kind : allKinds()) QTest::newRow(kind->id.data()) << i++;
}

const KindUi& currentUi() {
    QFETCH(int, kind);
    return allKindUis()[static_cast<std::size_t>(kind)];
}

int setting(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void afterUndoAndRedoAllIsAsIfFreshlyOpened_data() { addKinds(); }
    void afterUndoAndRedoAllIsAsIfFreshlyOpened() {
        const KindUi& ui = currentUi();
        Designer designer;
        designer.window.workspace().add(starterOf(*ui.kind));
        designer.settle();
        for (const char* keys : {"Ctrl+A", "Right", "Ctrl+A", "Del"}) designer.keys({keys});
        QCOMPARE(designer.session().history().index(), 2U);
        for (const char* keys : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+Z"}) {
            designer.keys({keys});
            QVERIFY(designer.session().alertsAreCurrent());
            verifyFresh(designer);
            const Studio fresh(ui, Analysis::run(test::read<Document>(*ui.kind, designer.text())));
            QCOMPARE(Picture(ui, designer.page().editor()).image(400),
                     Picture(ui, fresh.editor()).image(400));
        }
    }

    void aFixIsOneStepAndAStaleOneDoesNothing() {
        Designer designer;
        designer.write("a.json",
                       "{\"format\": \"slipway.airship\", \"width\": 9, \"height\": 9, \"modules\": "
                       "[{\"type\": \"ladde\", \"x\": 1, \"y\": 1}]}");
        designer.open("a.json");
        designer.fix("airship.unknown-type");
        QCOMPARE(designer.session().history().index(), 1U);
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.text(), designer.read("a.json"));

        // The module goes, and the fix for it is clicked before the list has heard of that.
        designer.page().editor().selectAll();
        designer.page().editor().deleteSelection();
        const Snapshot emptied = designer.session().document();
        designer.page().alerts().fixCurrent();
        QVERIFY(designer.session().document() == emptied);
    }

    void anyDragCanBeInterrupted_data() { addKinds(); }
    void anyDragCanBeInterrupted() {
        const KindUi& ui = currentUi();
        const Snapshot design = starterOf(*ui.kind);
        const Box bounds = ui.bounds(*design);
        Designer designer;
        Workspace& workspace = designer.window.workspace();
        const std::array<std::function<void(DocumentPage&)>, 4> interruptions{
            [&](DocumentPage& page) { page.session().goTo(0); },
            [&](DocumentPage&) { workspace.setCurrentIndex(0); },
            [&](DocumentPage&) { workspace.close(*workspace.add(design)); },
            [&](DocumentPage& page) { page.session().reload(design); }};
        for (qsizetype tool = 0, tools = 1; tool < tools; ++tool) {
            DocumentPage& page = *workspace.add(design);
            tools = page.editor().toolActions().size();
            const auto begin = [&] {
                workspace.setCurrentWidget(&page);
                page.editor().toolActions()[tool]->trigger();
                page.editor().press({.at = bounds.center(), .pixel = 0.05, .button = Qt::LeftButton});
                page.editor().move(Pointer{.at = lerp(bounds.center(), bounds.min, 0.4), .pixel = 0.05});
            };
            for (const auto& interrupt : interruptions) {
                begin();
                interrupt(page);
                QVERIFY(!page.editor().drag() && !page.session().isPreviewing());
                page.editor().release({.at = bounds.min, .button = Qt::LeftButton});
                page.session().goTo(0);
                QCOMPARE(page.session().document()->text(), design->text());
            }
            begin();
            designer.otherwise = [](QDialog& question) { question.done(QMessageBox::Discard); };
            QVERIFY(workspace.close(page));
        }
    }

    void aSimulationCanBeInterrupted_data() { addKinds(); }
    void aSimulationCanBeInterrupted() {
        const Snapshot design = starterOf(*currentUi().kind);
        Designer designer;
        designer.window.workspace().add(design);
        designer.settle();
        designer.fill("Name", "Edited");
        designer.keys({"F5"});
        QVERIFY(designer.page().editor().isPlaying());
        designer.keys(QKeySequence::Undo);
        QVERIFY(!designer.page().editor().isPlaying());
        designer.keys({"F5"});
        designer.window.workspace().add(design);
        designer.keys({"Ctrl+W"});
        QCOMPARE(designer.text(), design->text());
        designer.keys({"Ctrl+W"});
        QVERIFY(designer.window.workspace().pages().empty());
    }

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
        test::Monkey monkey(designer, *currentUi().kind,
                            static_cast<quint32>(setting("SLIPWAY_MONKEY_SEED", 1)));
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

    void aTabsCrossDoesNotCloseItUnderACommand() {
        Designer designer;
        designer.push("New airship");
        designer.find<QAbstractButton>("Close").click();
        designer.saveAs("kept.json");
        QCOMPARE(designer.read("kept.json"), designer.text());
    }

    void noKeyHasTwoMeaningsAtOnce_data() { addKinds(); }
    void noKeyHasTwoMeaningsAtOnce() {
        Designer designer;
        designer.window.workspace().add(starterOf(*currentUi().kind));
        designer.settle();
        for (const bool isPlaying : {false, true}) {
            QCOMPARE(designer.page().editor().isPlaying(), isPlaying);
            std::map<QKeySequence, QString> meanings;
            for (const QAction* action : designer.window.findChildren<QAction*>() +
                                             designer.page().editor().findChildren<QAction*>()) {
                for (const QKeySequence& key :
                     action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
                    QCOMPARE(meanings.try_emplace(key, action->text()).first->second, action->text());
            }
            designer.keys(Qt::Key_F5);
        }
    }
};

SLIPWAY_SUITE(EditingTest);

}  // namespace
}  // namespace slipway

#include "editing_test.moc"
